// Only workbooks need these libraries. `require` loads each on first use, without making the reader asynchronous.
exports.sheetjs = () => require("@e965/xlsx");
exports.numfmt = () => require("numfmt");
