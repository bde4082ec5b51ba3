import { type Context, createContext } from "react";

/** The id of the dataset whose cases are shown. Without one, their files are listed but cannot be opened. */
export const DatasetContext: Context<string | undefined> = createContext<string | undefined>(undefined);
