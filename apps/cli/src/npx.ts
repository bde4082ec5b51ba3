/** npx's shell dies of a SIGTERM without passing it on, which would leave a server or a paid run going. */
export function stopWithNpx({ npm_lifecycle_event, npm_lifecycle_script = "" }: NodeJS.ProcessEnv): void {
  // Both are inherited, so the first alone may mean that some other program was started by npx.
  if (npm_lifecycle_event !== "npx" || !/^["']?whetstone\b/.test(npm_lifecycle_script)) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}
