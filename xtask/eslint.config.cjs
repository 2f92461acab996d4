// The lint rules that .ci/run holds all JavaScript to.
module.exports = [
  require("@eslint/js").configs.recommended,
  // tsc finds undefined names, and knows those of the browser and of node.
  { rules: { "no-undef": "off" } },
];
