/** Whether the code of one of Node's errors says that the other side's certificate was not accepted. */
export const isUntrustedCertificate = (code: string): boolean => /CERT|UNABLE_TO_VERIFY/.test(code);
