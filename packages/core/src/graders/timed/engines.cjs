// Loading these takes longer than the rest of the command line's start, and most datasets need neither. Reading a
// dataset is synchronous, and `require` is the one synchronous way to put off a load that every bundler follows.
exports.re2 = () => require("re2js").RE2JS;
exports.ajvCode = () => require("ajv")._;
exports.ajvDraft7 = () => require("ajv").Ajv;
exports.ajv2019 = () => require("ajv/dist/2019.js").Ajv2019;
exports.ajv2020 = () => require("ajv/dist/2020.js").Ajv2020;
