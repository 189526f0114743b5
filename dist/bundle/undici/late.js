const undici = () => require('./index.js');
exports.fetch = (...args) => undici().fetch(...args);
exports.ProxyAgent = function (...args) {
  return new (undici().ProxyAgent)(...args);
};
