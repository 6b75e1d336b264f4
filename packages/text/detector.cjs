// CommonJS, so that a megabyte of models is loaded when it is first needed, yet synchronously.
exports.detect = (bytes, options) => require("jschardet").detect(bytes, options);
