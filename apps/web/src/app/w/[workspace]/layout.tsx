export { SignedInLayout as default } from "@/features/shell/signed-in-layout";
