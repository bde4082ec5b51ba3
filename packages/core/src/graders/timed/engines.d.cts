import type { _, Ajv } from "ajv";
import type { RE2JS } from "re2js";

export function re2(): typeof RE2JS;
export function ajvCode(): typeof _;
export function ajvDraft7(): typeof Ajv;
export function ajv2019(): typeof Ajv;
export function ajv2020(): typeof Ajv;
