import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

import { Link } from "./link";

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent not-disabled:hover:bg-accent-hover",
  secondary: "border-border-strong bg-bg not-disabled:hover:bg-bg-muted",
  danger: "border-border-strong bg-bg text-bad not-disabled:hover:bg-bad-bg",
  ghost: "border-transparent text-text-2 not-disabled:hover:bg-bg-muted",
};
const SIZES = { md: "h-8 px-3", sm: "h-7 px-2.5 text-sm", icon: "size-7" };

type Look = {
  /** A screen has one primary button. */
  variant?: keyof typeof VARIANTS;
  /** `icon` is a square with no text, which needs an `aria-label`. */
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
};

function buttonClass({ variant = "secondary", size = "md" }: Look, className?: string): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md border font-medium transition-colors disabled:cursor-not-allowed disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = Look &
  ComponentProps<"button"> & {
    /** Every button that starts a request sets this, to true while the request is on its way. */
    busy?: boolean;
  };

export function Button({
  variant,
  size,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={buttonClass({ variant, size }, className)}
      // Disabling it while busy would drop the keyboard's focus.
      aria-disabled={busy || undefined}
      onClick={(event) => {
        // Ignore the second click of a double click: the reply to the first may have moved another row under the
        // pointer.
        if (busy || (busy !== undefined && event.detail > 1)) event.preventDefault();
        else onClick?.(event);
      }}
      {...props}
    >
      {busy ? <LoaderCircle className="motion-safe:animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

type ButtonLinkProps = Look & Omit<ComponentProps<"a">, "href"> & { href: string };

export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ButtonLinkProps): ReactNode {
  return (
    <Link className={buttonClass({ variant, size }, className)} {...props}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
