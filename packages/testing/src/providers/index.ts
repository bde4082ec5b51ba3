export { bedrockError } from "./bedrock";
export { awsSignature, serviceAccount } from "./credentials";
export { REASONING, SIGNATURE } from "./format";
export { bareMachine } from "./machine";
export { MOCKS, type MockName, startProviderMock } from "./mocks";
export { federatedIdentity, ROLE_KEYS, startSignInServer } from "./sign-in";
