export { ShortAddressPage as default } from "@/features/shell/short-address-page";
