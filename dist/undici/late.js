module.exports = new Proxy({}, { get: (_, name) => require('./index.js')[name] });
