// The words that the command line, the report and the dashboard share. A browser can load all that this imports.

export { type Demand, demandsOf, optionLetter } from "./cases/demands";
export * from "./numbers";
export { NONE } from "./routing/none";
export * from "./run/describe-typical";
export * from "./stats/describe";
export * from "./stats/describe-edit-cases";
export * from "./stats/describe-these-cases";
export * from "./trials/money/describe-prices";
