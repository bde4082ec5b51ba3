import { constants } from "node:os";

const { EAFNOSUPPORT, ENOSYS, EPERM } = constants.errno;

/** The number of each system call on x86-64 and on ARM64. */
const CALLS = {
  add_key: [248, 217],
  bpf: [321, 280],
  clone: [56, 220],
  clone3: [435, 435],
  io_uring_setup: [425, 425],
  keyctl: [250, 219],
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  msgget: [68, 186],
  perf_event_open: [298, 241],
  pidfd_getfd: [438, 438],
  prlimit64: [302, 261],
  process_vm_writev: [311, 271],
  ptrace: [101, 117],
  request_key: [249, 218],
  semget: [64, 190],
  shmget: [29, 194],
  socket: [41, 198],
  socketpair: [53, 199],
  syslog: [103, 116],
  unshare: [272, 97],
  userfaultfd: [323, 282],
} as const;
type Call = keyof typeof CALLS;

const PROCESSORS: Partial<Record<string, { column: 0 | 1; id: number }>> = {
  x64: { column: 0, id: 0xc000003e },
  arm64: { column: 1, id: 0xc00000b7 },
};

/** These seem not to exist, which programs are used to from older kernels. */
const ABSENT: Call[] = [
  // They reach the user's keys, or the kernel's log.
  ...(["add_key", "keyctl", "request_key", "syslog"] as const),
  // They could take over the supervisor, and so forge a check's result.
  ...(["ptrace", "process_vm_writev", "pidfd_getfd"] as const),
  // They hold memory that belongs to no process and no folder, so no limit would count it.
  ...(["memfd_create", "memfd_secret", "shmget", "msgget", "semget"] as const),
  // They get round this filter, or open much of the kernel to attack.
  ...(["clone3", "io_uring_setup", "bpf", "perf_event_open", "userfaultfd"] as const),
];

const CLONE_NEWUSER = 0x10000000;
const FAMILIES = { unix: 1, inet: 2, inet6: 10, netlink: 16 };
const SOCK_STREAM = 1;
const SOCK_SEQPACKET = 5;
/** Calls from this number up belong to the x32 interface, which has numbers of its own. */
const X32_CALLS = 0x40000000;

type Instruction = [code: number, ifTrue: number, ifFalse: number, value: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const loadArgument = (index: number) => load(16 + 8 * index);
const mask = (bits: number): Instruction => [0x54, 0, 0, bits];
const allow: Instruction = [0x06, 0, 0, 0x7fff0000];
const fail = (errno: number): Instruction => [0x06, 0, 0, 0x50000 | errno];
const ifEqual = (value: number, ...then: Instruction[]): Instruction[] => [
  [0x15, 0, then.length, value],
  ...then,
];

export const HAS_FILTER = process.arch in PROCESSORS;

/**
 * The kernel's filter for system calls, as a classic BPF program. A socket file can be connected to even in a read-only
 * folder, so a sandbox that shows a user's folders must go without `unixSockets`.
 */
export function seccompFilter({ unixSockets }: { unixSockets: boolean }): Uint8Array {
  const { column = 0, id = 0 } = PROCESSORS[process.arch] ?? {};
  const on = (call: Call, ...then: Instruction[]) => ifEqual(CALLS[call][column], ...then);
  // In a user namespace of its own, a command could mount a file system with no limit on its size.
  const noUserNamespace = [loadArgument(0), mask(CLONE_NEWUSER), ...ifEqual(0, allow), fail(EPERM)];
  const families = Object.values(FAMILIES).filter((family) => unixSockets || family !== FAMILIES.unix);
  // One of a pair of datagram sockets can still send to a socket file.
  const connectedPairsOnly = [
    ...[loadArgument(1), mask(0xf)],
    ...[SOCK_STREAM, SOCK_SEQPACKET].flatMap((type) => ifEqual(type, allow)),
    fail(EPERM),
  ];

  const program: Instruction[] = [
    ...[load(4), [0x15, 1, 0, id] satisfies Instruction, fail(ENOSYS)],
    ...[load(0), [0x35, 0, 1, X32_CALLS] satisfies Instruction, fail(ENOSYS)],
    ...ABSENT.flatMap((call) => on(call, fail(ENOSYS))),
    ...on("clone", ...noUserNamespace),
    ...on("unshare", ...noUserNamespace),
    // The supervisor's own limits stay as they are.
    ...on("prlimit64", loadArgument(0), ...ifEqual(1, fail(EPERM)), allow),
    // Some other families, such as a virtual machine's sockets to its host, ignore the network namespace.
    ...on(
      "socket",
      loadArgument(0),
      ...families.flatMap((family) => ifEqual(family, allow)),
      fail(EAFNOSUPPORT),
    ),
    ...(unixSockets ? [] : on("socketpair", ...connectedPairsOnly)),
    allow,
  ];

  const bytes = Buffer.alloc(program.length * 8);
  program.forEach(([code, ifTrue, ifFalse, value], index) => {
    bytes.writeUInt16LE(code, index * 8);
    bytes.set([ifTrue, ifFalse], index * 8 + 2);
    bytes.writeUInt32LE(value, index * 8 + 4);
  });
  return bytes;
}
