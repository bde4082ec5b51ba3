// Only a workbook with number formats needs it, and `require` puts off its start-up without making the reader async.
exports.numfmt = () => require("numfmt");
