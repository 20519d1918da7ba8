import { type ComponentPropsWithoutRef, forwardRef, type ReactNode } from "react";
import { classes } from "./classes.ts";
import { Icon, type IconShape } from "./Icon.tsx";

export interface ButtonProps extends ComponentPropsWithoutRef<"button"> {
  variant?: "primary" | "quiet";
  small?: boolean;
  icon?: IconShape;
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant, small, icon, className, children, ...rest },
  ref,
): ReactNode {
  return (
    <button
      ref={ref}
      type="button"
      className={classes("button", variant, small && "small", className)}
      {...rest}
    >
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
});

export const IconButton = forwardRef<HTMLButtonElement, ButtonProps & { label: string; icon: IconShape }>(
  function IconButton({ label, className, ...rest }, ref): ReactNode {
    return (
      <Button
        ref={ref}
        variant="quiet"
        aria-label={label}
        title={label}
        className={classes("icon-only", className)}
        {...rest}
      />
    );
  },
);
