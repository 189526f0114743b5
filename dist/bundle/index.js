import * as __WEBPACK_EXTERNAL_MODULE__undici_late_js_bcbc62ea__ from "./undici/late.js";
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 73313:
/***/ ((module) => {

module.exports = Pend;

function Pend() {
  this.pending = 0;
  this.max = Infinity;
  this.listeners = [];
  this.waiting = [];
  this.error = null;
}

Pend.prototype.go = function(fn) {
  if (this.pending < this.max) {
    pendGo(this, fn);
  } else {
    this.waiting.push(fn);
  }
};

Pend.prototype.wait = function(cb) {
  if (this.pending === 0) {
    cb(this.error);
  } else {
    this.listeners.push(cb);
  }
};

Pend.prototype.hold = function() {
  return pendHold(this);
};

function pendHold(self) {
  self.pending += 1;
  var called = false;
  return onCb;
  function onCb(err) {
    if (called) throw new Error("callback called twice");
    called = true;
    self.error = self.error || err;
    self.pending -= 1;
    if (self.waiting.length > 0 && self.pending < self.max) {
      pendGo(self, self.waiting.shift());
    } else if (self.pending === 0) {
      var listeners = self.listeners;
      self.listeners = [];
      listeners.forEach(cbListener);
    }
  }
  function cbListener(listener) {
    listener(self.error);
  }
}

function pendGo(self, fn) {
  fn(pendHold(self));
}


/***/ }),

/***/ 20770:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = __nccwpck_require__(20218);


/***/ }),

/***/ 20218:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {



var net = __nccwpck_require__(69278);
var tls = __nccwpck_require__(64756);
var http = __nccwpck_require__(58611);
var https = __nccwpck_require__(65692);
var events = __nccwpck_require__(24434);
var assert = __nccwpck_require__(42613);
var util = __nccwpck_require__(39023);


exports.httpOverHttp = httpOverHttp;
exports.httpsOverHttp = httpsOverHttp;
exports.httpOverHttps = httpOverHttps;
exports.httpsOverHttps = httpsOverHttps;


function httpOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  return agent;
}

function httpsOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}

function httpOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  return agent;
}

function httpsOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}


function TunnelingAgent(options) {
  var self = this;
  self.options = options || {};
  self.proxyOptions = self.options.proxy || {};
  self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
  self.requests = [];
  self.sockets = [];

  self.on('free', function onFree(socket, host, port, localAddress) {
    var options = toOptions(host, port, localAddress);
    for (var i = 0, len = self.requests.length; i < len; ++i) {
      var pending = self.requests[i];
      if (pending.host === options.host && pending.port === options.port) {
        // Detect the request to connect same origin server,
        // reuse the connection.
        self.requests.splice(i, 1);
        pending.request.onSocket(socket);
        return;
      }
    }
    socket.destroy();
    self.removeSocket(socket);
  });
}
util.inherits(TunnelingAgent, events.EventEmitter);

TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
  var self = this;
  var options = mergeOptions({request: req}, self.options, toOptions(host, port, localAddress));

  if (self.sockets.length >= this.maxSockets) {
    // We are over limit so we'll add it to the queue.
    self.requests.push(options);
    return;
  }

  // If we are under maxSockets create a new one.
  self.createSocket(options, function(socket) {
    socket.on('free', onFree);
    socket.on('close', onCloseOrRemove);
    socket.on('agentRemove', onCloseOrRemove);
    req.onSocket(socket);

    function onFree() {
      self.emit('free', socket, options);
    }

    function onCloseOrRemove(err) {
      self.removeSocket(socket);
      socket.removeListener('free', onFree);
      socket.removeListener('close', onCloseOrRemove);
      socket.removeListener('agentRemove', onCloseOrRemove);
    }
  });
};

TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
  var self = this;
  var placeholder = {};
  self.sockets.push(placeholder);

  var connectOptions = mergeOptions({}, self.proxyOptions, {
    method: 'CONNECT',
    path: options.host + ':' + options.port,
    agent: false,
    headers: {
      host: options.host + ':' + options.port
    }
  });
  if (options.localAddress) {
    connectOptions.localAddress = options.localAddress;
  }
  if (connectOptions.proxyAuth) {
    connectOptions.headers = connectOptions.headers || {};
    connectOptions.headers['Proxy-Authorization'] = 'Basic ' +
        new Buffer(connectOptions.proxyAuth).toString('base64');
  }

  debug('making CONNECT request');
  var connectReq = self.request(connectOptions);
  connectReq.useChunkedEncodingByDefault = false; // for v0.6
  connectReq.once('response', onResponse); // for v0.6
  connectReq.once('upgrade', onUpgrade);   // for v0.6
  connectReq.once('connect', onConnect);   // for v0.7 or later
  connectReq.once('error', onError);
  connectReq.end();

  function onResponse(res) {
    // Very hacky. This is necessary to avoid http-parser leaks.
    res.upgrade = true;
  }

  function onUpgrade(res, socket, head) {
    // Hacky.
    process.nextTick(function() {
      onConnect(res, socket, head);
    });
  }

  function onConnect(res, socket, head) {
    connectReq.removeAllListeners();
    socket.removeAllListeners();

    if (res.statusCode !== 200) {
      debug('tunneling socket could not be established, statusCode=%d',
        res.statusCode);
      socket.destroy();
      var error = new Error('tunneling socket could not be established, ' +
        'statusCode=' + res.statusCode);
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    if (head.length > 0) {
      debug('got illegal response body from proxy');
      socket.destroy();
      var error = new Error('got illegal response body from proxy');
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    debug('tunneling connection has established');
    self.sockets[self.sockets.indexOf(placeholder)] = socket;
    return cb(socket);
  }

  function onError(cause) {
    connectReq.removeAllListeners();

    debug('tunneling socket could not be established, cause=%s\n',
          cause.message, cause.stack);
    var error = new Error('tunneling socket could not be established, ' +
                          'cause=' + cause.message);
    error.code = 'ECONNRESET';
    options.request.emit('error', error);
    self.removeSocket(placeholder);
  }
};

TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
  var pos = this.sockets.indexOf(socket)
  if (pos === -1) {
    return;
  }
  this.sockets.splice(pos, 1);

  var pending = this.requests.shift();
  if (pending) {
    // If we have pending requests and a socket gets closed a new one
    // needs to be created to take over in the pool for the one that closed.
    this.createSocket(pending, function(socket) {
      pending.request.onSocket(socket);
    });
  }
};

function createSecureSocket(options, cb) {
  var self = this;
  TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
    var hostHeader = options.request.getHeader('host');
    var tlsOptions = mergeOptions({}, self.options, {
      socket: socket,
      servername: hostHeader ? hostHeader.replace(/:.*$/, '') : options.host
    });

    // 0 is dummy port for v0.6
    var secureSocket = tls.connect(0, tlsOptions);
    self.sockets[self.sockets.indexOf(socket)] = secureSocket;
    cb(secureSocket);
  });
}


function toOptions(host, port, localAddress) {
  if (typeof host === 'string') { // since v0.10
    return {
      host: host,
      port: port,
      localAddress: localAddress
    };
  }
  return host; // for v0.11 or later
}

function mergeOptions(target) {
  for (var i = 1, len = arguments.length; i < len; ++i) {
    var overrides = arguments[i];
    if (typeof overrides === 'object') {
      var keys = Object.keys(overrides);
      for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
        var k = keys[j];
        if (overrides[k] !== undefined) {
          target[k] = overrides[k];
        }
      }
    }
  }
  return target;
}


var debug;
if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
  debug = function() {
    var args = Array.prototype.slice.call(arguments);
    if (typeof args[0] === 'string') {
      args[0] = 'TUNNEL: ' + args[0];
    } else {
      args.unshift('TUNNEL:');
    }
    console.error.apply(console, args);
  }
} else {
  debug = function() {};
}
exports.debug = debug; // for test


/***/ }),

/***/ 44248:
/***/ ((module) => {

// Adapted from https://github.com/brianloveswords/buffer-crc32/blob/v0.2.13/index.js
const CRC_TABLE = new Int32Array([
  0x00000000, 0x77073096, 0xee0e612c, 0x990951ba, 0x076dc419, 0x706af48f, 0xe963a535, 0x9e6495a3,
  0x0edb8832, 0x79dcb8a4, 0xe0d5e91e, 0x97d2d988, 0x09b64c2b, 0x7eb17cbd, 0xe7b82d07, 0x90bf1d91,
  0x1db71064, 0x6ab020f2, 0xf3b97148, 0x84be41de, 0x1adad47d, 0x6ddde4eb, 0xf4d4b551, 0x83d385c7,
  0x136c9856, 0x646ba8c0, 0xfd62f97a, 0x8a65c9ec, 0x14015c4f, 0x63066cd9, 0xfa0f3d63, 0x8d080df5,
  0x3b6e20c8, 0x4c69105e, 0xd56041e4, 0xa2677172, 0x3c03e4d1, 0x4b04d447, 0xd20d85fd, 0xa50ab56b,
  0x35b5a8fa, 0x42b2986c, 0xdbbbc9d6, 0xacbcf940, 0x32d86ce3, 0x45df5c75, 0xdcd60dcf, 0xabd13d59,
  0x26d930ac, 0x51de003a, 0xc8d75180, 0xbfd06116, 0x21b4f4b5, 0x56b3c423, 0xcfba9599, 0xb8bda50f,
  0x2802b89e, 0x5f058808, 0xc60cd9b2, 0xb10be924, 0x2f6f7c87, 0x58684c11, 0xc1611dab, 0xb6662d3d,
  0x76dc4190, 0x01db7106, 0x98d220bc, 0xefd5102a, 0x71b18589, 0x06b6b51f, 0x9fbfe4a5, 0xe8b8d433,
  0x7807c9a2, 0x0f00f934, 0x9609a88e, 0xe10e9818, 0x7f6a0dbb, 0x086d3d2d, 0x91646c97, 0xe6635c01,
  0x6b6b51f4, 0x1c6c6162, 0x856530d8, 0xf262004e, 0x6c0695ed, 0x1b01a57b, 0x8208f4c1, 0xf50fc457,
  0x65b0d9c6, 0x12b7e950, 0x8bbeb8ea, 0xfcb9887c, 0x62dd1ddf, 0x15da2d49, 0x8cd37cf3, 0xfbd44c65,
  0x4db26158, 0x3ab551ce, 0xa3bc0074, 0xd4bb30e2, 0x4adfa541, 0x3dd895d7, 0xa4d1c46d, 0xd3d6f4fb,
  0x4369e96a, 0x346ed9fc, 0xad678846, 0xda60b8d0, 0x44042d73, 0x33031de5, 0xaa0a4c5f, 0xdd0d7cc9,
  0x5005713c, 0x270241aa, 0xbe0b1010, 0xc90c2086, 0x5768b525, 0x206f85b3, 0xb966d409, 0xce61e49f,
  0x5edef90e, 0x29d9c998, 0xb0d09822, 0xc7d7a8b4, 0x59b33d17, 0x2eb40d81, 0xb7bd5c3b, 0xc0ba6cad,
  0xedb88320, 0x9abfb3b6, 0x03b6e20c, 0x74b1d29a, 0xead54739, 0x9dd277af, 0x04db2615, 0x73dc1683,
  0xe3630b12, 0x94643b84, 0x0d6d6a3e, 0x7a6a5aa8, 0xe40ecf0b, 0x9309ff9d, 0x0a00ae27, 0x7d079eb1,
  0xf00f9344, 0x8708a3d2, 0x1e01f268, 0x6906c2fe, 0xf762575d, 0x806567cb, 0x196c3671, 0x6e6b06e7,
  0xfed41b76, 0x89d32be0, 0x10da7a5a, 0x67dd4acc, 0xf9b9df6f, 0x8ebeeff9, 0x17b7be43, 0x60b08ed5,
  0xd6d6a3e8, 0xa1d1937e, 0x38d8c2c4, 0x4fdff252, 0xd1bb67f1, 0xa6bc5767, 0x3fb506dd, 0x48b2364b,
  0xd80d2bda, 0xaf0a1b4c, 0x36034af6, 0x41047a60, 0xdf60efc3, 0xa867df55, 0x316e8eef, 0x4669be79,
  0xcb61b38c, 0xbc66831a, 0x256fd2a0, 0x5268e236, 0xcc0c7795, 0xbb0b4703, 0x220216b9, 0x5505262f,
  0xc5ba3bbe, 0xb2bd0b28, 0x2bb45a92, 0x5cb36a04, 0xc2d7ffa7, 0xb5d0cf31, 0x2cd99e8b, 0x5bdeae1d,
  0x9b64c2b0, 0xec63f226, 0x756aa39c, 0x026d930a, 0x9c0906a9, 0xeb0e363f, 0x72076785, 0x05005713,
  0x95bf4a82, 0xe2b87a14, 0x7bb12bae, 0x0cb61b38, 0x92d28e9b, 0xe5d5be0d, 0x7cdcefb7, 0x0bdbdf21,
  0x86d3d2d4, 0xf1d4e242, 0x68ddb3f8, 0x1fda836e, 0x81be16cd, 0xf6b9265b, 0x6fb077e1, 0x18b74777,
  0x88085ae6, 0xff0f6a70, 0x66063bca, 0x11010b5c, 0x8f659eff, 0xf862ae69, 0x616bffd3, 0x166ccf45,
  0xa00ae278, 0xd70dd2ee, 0x4e048354, 0x3903b3c2, 0xa7672661, 0xd06016f7, 0x4969474d, 0x3e6e77db,
  0xaed16a4a, 0xd9d65adc, 0x40df0b66, 0x37d83bf0, 0xa9bcae53, 0xdebb9ec5, 0x47b2cf7f, 0x30b5ffe9,
  0xbdbdf21c, 0xcabac28a, 0x53b39330, 0x24b4a3a6, 0xbad03605, 0xcdd70693, 0x54de5729, 0x23d967bf,
  0xb3667a2e, 0xc4614ab8, 0x5d681b02, 0x2a6f2b94, 0xb40bbe37, 0xc30c8ea1, 0x5a05df1b, 0x2d02ef8d,
]);

function crc32(buf) {
  let crc = -1;
  for (let x of buf) {
    crc = CRC_TABLE[(crc ^ x) & 0xff] ^ (crc >>> 8);
  }
  return (crc ^ -1) >>> 0;
}

module.exports = crc32;


/***/ }),

/***/ 33502:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

// This was adapted from https://github.com/andrewrk/node-fd-slicer by Andrew Kelley under the MIT License.
var fs = __nccwpck_require__(79896);
var util = __nccwpck_require__(39023);
var stream = __nccwpck_require__(2203);
var Readable = stream.Readable;
var PassThrough = stream.PassThrough;
var Pend = __nccwpck_require__(73313);
var EventEmitter = (__nccwpck_require__(24434).EventEmitter);

exports.BufferSlicer = BufferSlicer;
exports.FdSlicer = FdSlicer;

util.inherits(FdSlicer, EventEmitter);
function FdSlicer(fd) {
  EventEmitter.call(this);

  this.fd = fd;
  this.pend = new Pend();
  this.pend.max = 1;
  this.refCount = 0;
}

FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
  var self = this;
  self.pend.go(function(cb) {
    fs.read(self.fd, buffer, offset, length, position, function(err, bytesRead, buffer) {
      cb();
      callback(err, bytesRead, buffer);
    });
  });
};

FdSlicer.prototype.createReadStream = function(options) {
  return new ReadStream(this, options);
};

FdSlicer.prototype.ref = function() {
  this.refCount += 1;
};

FdSlicer.prototype.unref = function() {
  var self = this;
  self.refCount -= 1;
  if (self.refCount < 0) throw new Error("invalid unref");
  if (self.refCount > 0) return;

  fs.close(self.fd, onCloseDone);

  function onCloseDone(err) {
    if (err) {
      self.emit('error', err);
    } else {
      self.emit('close');
    }
  }
};

util.inherits(ReadStream, Readable);
function ReadStream(context, options) {
  options = options || {};
  Readable.call(this, options);

  this.context = context;
  this.context.ref();

  this.start = options.start || 0;
  this.endOffset = options.end;
  this.pos = this.start;
}

ReadStream.prototype._read = function(n) {
  var self = this;

  var toRead = Math.min(self._readableState.highWaterMark, n);
  if (self.endOffset != null) {
    toRead = Math.min(toRead, self.endOffset - self.pos);
  }
  if (toRead <= 0) {
    self.push(null);
    this._cleanup();
    return;
  }
  self.context.pend.go(function(cb) {
    var buffer = Buffer.allocUnsafe(toRead);
    fs.read(self.context.fd, buffer, 0, toRead, self.pos, function(err, bytesRead) {
      if (err) {
        self.destroy(err);
      } else if (bytesRead === 0) {
        self.push(null);
        self._cleanup();
      } else {
        self.pos += bytesRead;
        self.push(buffer.slice(0, bytesRead));
      }
      cb();
    });
  });
};

ReadStream.prototype._destroy = function(err, cb) {
  // Node 14+ calls this automatically at EOF.
  this._cleanup();
  cb(err);
};

ReadStream.prototype._cleanup = function() {
  if (this.context != null) {
    this.context.unref();
    this.context = null;
  }
};

util.inherits(BufferSlicer, EventEmitter);
function BufferSlicer(buffer) {
  EventEmitter.call(this);

  this.refCount = 0;
  this.buffer = buffer;
}

BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
  if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
  if (position < 0) throw new RangeError("position is negative: " + position);
  if (offset + length > buffer.length) {
    // The caller's buffer can't hold all the bytes they're trying to read.
    // Clamp the length instead of giving an error.
    // The callback will be informed of fewer than expected bytes written.
    length = buffer.length - offset;
  }
  if (position + length > this.buffer.length) {
    // Clamp any attempt to read past the end of the source buffer.
    length = this.buffer.length - position;
  }
  if (length <= 0) {
    // After any clamping, we're fully out of bounds or otherwise have nothing to do.
    // This isn't an error; it's just zero bytes written.
    setImmediate(function() {
      callback(null, 0);
    });
    return;
  }
  this.buffer.copy(buffer, offset, position, position + length);
  setImmediate(function() {
    callback(null, length);
  });
};

BufferSlicer.prototype.createReadStream = function(options) {
  options = options || {};
  var readStream = new PassThrough(options);
  readStream.start = options.start || 0;
  readStream.endOffset = options.end;
  // by the time this function returns, we'll be done.
  readStream.pos = readStream.endOffset || this.buffer.length;

  var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
  // Cut the buffer into smaller slices for better memory usage when streaming into a zlib inflate stream.
  // See https://github.com/thejoshwolfe/yauzl/issues/87
  var maxChunkSize = 0x10000;
  var offset = 0;
  while (true) {
    var nextOffset = offset + maxChunkSize;
    if (nextOffset >= entireSlice.length) {
      // last chunk
      if (offset < entireSlice.length) {
        readStream.write(entireSlice.slice(offset, entireSlice.length));
      }
      break;
    }
    readStream.write(entireSlice.slice(offset, nextOffset));
    offset = nextOffset;
  }

  readStream.end();
  return readStream;
};

BufferSlicer.prototype.ref = function() {
  this.refCount += 1;
};

BufferSlicer.prototype.unref = function() {
  this.refCount -= 1;

  if (this.refCount < 0) {
    throw new Error("invalid unref");
  }
};


/***/ }),

/***/ 20663:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

var fs = __nccwpck_require__(79896);
var zlib = __nccwpck_require__(43106);
var fd_slicer = __nccwpck_require__(33502);
var util = __nccwpck_require__(39023);
var EventEmitter = (__nccwpck_require__(24434).EventEmitter);
var Transform = (__nccwpck_require__(2203).Transform);
var PassThrough = (__nccwpck_require__(2203).PassThrough);
var Writable = (__nccwpck_require__(2203).Writable);

// Node 20 added zlib.crc32.
const crc32 = typeof zlib.crc32 === "function" ? zlib.crc32 : __nccwpck_require__(44248);

exports.open = open;
exports.fromFd = fromFd;
exports.fromBuffer = fromBuffer;
exports.fromRandomAccessReader = fromRandomAccessReader;
exports.openPromise = openPromise;
exports.fromFdPromise = fromFdPromise;
exports.fromBufferPromise = fromBufferPromise;
exports.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise;

exports.dosDateTimeToDate = dosDateTimeToDate;
exports.getFileNameLowLevel = getFileNameLowLevel;
exports.validateFileName = validateFileName;
exports.parseExtraFields = parseExtraFields;
exports.ZipFile = ZipFile;
exports.Entry = Entry;
exports.LocalFileHeader = LocalFileHeader;
exports.RandomAccessReader = RandomAccessReader;

function openPromise(path, options) {
  return new Promise((resolve, reject) => {
    open(path, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromFdPromise(fd, options) {
  return new Promise((resolve, reject) => {
    fromFd(fd, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromBufferPromise(buffer, options) {
  return new Promise((resolve, reject) => {
    fromBuffer(buffer, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}
function fromRandomAccessReaderPromise(reader, totalSize, options) {
  return new Promise((resolve, reject) => {
    fromRandomAccessReader(reader, totalSize, {...options, lazyEntries: true}, function(err, zipfile) {
      if (err) return reject(err);
      resolve(zipfile);
    });
  });
}

function open(path, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = true;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  fs.open(path, "r", function(err, fd) {
    if (err) return callback(err);
    fromFd(fd, options, function(err, zipfile) {
      if (err) fs.close(fd, defaultCallback);
      callback(err, zipfile);
    });
  });
}

function fromFd(fd, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = false;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  fs.fstat(fd, function(err, stats) {
    if (err) return callback(err);
    var reader = new fd_slicer.FdSlicer(fd);
    fromRandomAccessReader(reader, stats.size, options, callback);
  });
}

function fromBuffer(buffer, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  options.autoClose = false;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  var reader = new fd_slicer.BufferSlicer(buffer);
  fromRandomAccessReader(reader, buffer.length, options, callback);
}

function fromRandomAccessReader(reader, totalSize, options, callback) {
  if (typeof options === "function") {
    callback = options;
    options = null;
  }
  if (options == null) options = {};
  if (options.autoClose == null) options.autoClose = true;
  if (options.lazyEntries == null) options.lazyEntries = false;
  if (options.decodeStrings == null) options.decodeStrings = true;
  var decodeStrings = !!options.decodeStrings;
  if (options.validateEntrySizes == null) options.validateEntrySizes = true;
  if (options.strictFileNames == null) options.strictFileNames = false;
  if (callback == null) callback = defaultCallback;
  if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
  if (totalSize > Number.MAX_SAFE_INTEGER) {
    throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
  }

  // the matching unref() call is in zipfile.close()
  reader.ref();

  // eocdr means End of Central Directory Record.
  // search backwards for the eocdr signature.
  // the last field of the eocdr is a variable-length comment.
  // the comment size is encoded in a 2-byte field in the eocdr, which we can't find without trudging backwards through the comment to find it.
  // as a consequence of this design decision, it's possible to have ambiguous zip file metadata if a coherent eocdr was in the comment.
  // we search backwards for a eocdr signature, and hope that whoever made the zip file was smart enough to forbid the eocdr signature in the comment.
  var eocdrWithoutCommentSize = 22;
  var zip64EocdlSize = 20; // Zip64 end of central directory locator
  var maxCommentSize = 0xffff; // 2-byte size
  var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
  var buffer = newBuffer(bufferSize);
  var bufferReadStart = totalSize - buffer.length;
  readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err) {
    if (err) return callback(err);
    for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
      if (buffer.readUInt32LE(i) !== 0x06054b50) continue;
      // found eocdr
      var eocdrBuffer = buffer.subarray(i);

      // 0 - End of central directory signature = 0x06054b50
      // 4 - Number of this disk
      var diskNumber = eocdrBuffer.readUInt16LE(4);
      // 6 - Disk where central directory starts
      // 8 - Number of central directory records on this disk
      // 10 - Total number of central directory records
      var entryCount = eocdrBuffer.readUInt16LE(10);
      // 12 - Size of central directory (bytes)
      // 16 - Offset of start of central directory, relative to start of archive
      var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
      // 20 - Comment length
      var commentLength = eocdrBuffer.readUInt16LE(20);
      var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
      if (commentLength !== expectedCommentLength) {
        return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK☺☻` in the comment?"));
      }
      // 22 - Comment
      // the encoding is always cp437.
      var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false)
                                  : eocdrBuffer.subarray(22);

      // Look for a Zip64 end of central directory locator
      if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 0x07064b50) {
        // ZIP64 format
        var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
        // 0 - zip64 end of central dir locator signature = 0x07064b50
        // 4 - number of the disk with the start of the zip64 end of central directory
        // 8 - relative offset of the zip64 end of central directory record
        var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
        // 16 - total number of disks

        // ZIP64 end of central directory record
        var zip64EocdrBuffer = newBuffer(56);
        return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err) {
          if (err) return callback(err);

          // 0 - zip64 end of central dir signature                           4 bytes  (0x06064b50)
          if (zip64EocdrBuffer.readUInt32LE(0) !== 0x06064b50) {
            return callback(new Error("invalid zip64 end of central directory record signature"));
          }
          // 4 - size of zip64 end of central directory record                8 bytes
          // 12 - version made by                                             2 bytes
          // 14 - version needed to extract                                   2 bytes
          // 16 - number of this disk                                         4 bytes
          diskNumber = zip64EocdrBuffer.readUInt32LE(16);
          if (diskNumber !== 0) {
            // Check this only after zip64 overrides. See #118.
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          // 20 - number of the disk with the start of the central directory  4 bytes
          // 24 - total number of entries in the central directory on this disk         8 bytes
          // 32 - total number of entries in the central directory            8 bytes
          entryCount = readUInt64LE(zip64EocdrBuffer, 32);
          // 40 - size of the central directory                               8 bytes
          // 48 - offset of start of central directory with respect to the starting disk number     8 bytes
          centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
          // 56 - zip64 extensible data sector                                (variable size)
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));
        });
      }

      // Not ZIP64 format
      if (diskNumber !== 0) {
        return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
      }
      return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options.autoClose, options.lazyEntries, decodeStrings, options.validateEntrySizes, options.strictFileNames));

    }

    // Not a zip file.
    callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
  });
}

util.inherits(ZipFile, EventEmitter);
function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
  var self = this;
  EventEmitter.call(self);
  self.reader = reader;
  // forward close events
  self.reader.on("error", function(err) {
    // error closing the fd
    emitError(self, err);
  });
  self.reader.once("close", function() {
    self.emit("close");
  });
  self.readEntryCursor = centralDirectoryOffset;
  self.fileSize = fileSize;
  self.entryCount = entryCount;
  self.comment = comment;
  self.entriesRead = 0;
  self.autoClose = !!autoClose;
  self.lazyEntries = !!lazyEntries;
  self.decodeStrings = !!decodeStrings;
  self.validateEntrySizes = !!validateEntrySizes;
  self.strictFileNames = !!strictFileNames;
  self.isOpen = true;
  self.emittedError = false;
  self.hasEachEntryBeenCalled = false;

  if (!self.lazyEntries) self._readEntry();
}
ZipFile.prototype.close = function() {
  if (!this.isOpen) return;
  this.isOpen = false;
  this.reader.unref();
};

function emitErrorAndAutoClose(self, err) {
  if (self.autoClose) self.close();
  emitError(self, err);
}
function emitError(self, err) {
  if (self.emittedError) return;
  self.emittedError = true;
  self.emit("error", err);
}

ZipFile.prototype.readEntry = function() {
  if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
  this._readEntry();
};
ZipFile.prototype._readEntry = function() {
  var self = this;
  if (self.entryCount === self.entriesRead) {
    // done with metadata
    setImmediate(function() {
      if (self.autoClose) self.close();
      if (self.emittedError) return;
      self.emit("end");
    });
    return;
  }
  if (self.emittedError) return;
  var buffer = newBuffer(46);
  readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
    if (err) return emitErrorAndAutoClose(self, err);
    if (self.emittedError) return;
    var entry = new Entry();
    // 0 - Central directory file header signature
    var signature = buffer.readUInt32LE(0);
    if (signature !== 0x02014b50) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
    // 4 - Version made by
    entry.versionMadeBy = buffer.readUInt16LE(4);
    // 6 - Version needed to extract (minimum)
    entry.versionNeededToExtract = buffer.readUInt16LE(6);
    // 8 - General purpose bit flag
    entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
    // 10 - Compression method
    entry.compressionMethod = buffer.readUInt16LE(10);
    // 12 - File last modification time
    entry.lastModFileTime = buffer.readUInt16LE(12);
    // 14 - File last modification date
    entry.lastModFileDate = buffer.readUInt16LE(14);
    // 16 - CRC-32
    entry.crc32 = buffer.readUInt32LE(16);
    // 20 - Compressed size
    entry.compressedSize = buffer.readUInt32LE(20);
    // 24 - Uncompressed size
    entry.uncompressedSize = buffer.readUInt32LE(24);
    // 28 - File name length (n)
    entry.fileNameLength = buffer.readUInt16LE(28);
    // 30 - Extra field length (m)
    entry.extraFieldLength = buffer.readUInt16LE(30);
    // 32 - File comment length (k)
    entry.fileCommentLength = buffer.readUInt16LE(32);
    // 34 - Disk number where file starts
    // 36 - Internal file attributes
    entry.internalFileAttributes = buffer.readUInt16LE(36);
    // 38 - External file attributes
    entry.externalFileAttributes = buffer.readUInt32LE(38);
    // 42 - Relative offset of local file header
    entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);

    if (entry.generalPurposeBitFlag & 0x40) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));

    self.readEntryCursor += 46;

    buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
    readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err) {
      if (err) return emitErrorAndAutoClose(self, err);
      if (self.emittedError) return;
      // 46 - File name
      entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
      // 46+n - Extra field
      var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
      entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
      // 46+n+m - File comment
      entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);

      // Parse the extra fields, which we need for processing other fields.
      try {
        entry.extraFields = parseExtraFields(entry.extraFieldRaw);
      } catch (err) {
        return emitErrorAndAutoClose(self, err);
      }

      // Interpret strings according to bit flags, extra fields, and options.
      if (self.decodeStrings) {
        var isUtf8 = (entry.generalPurposeBitFlag & 0x800) !== 0;
        entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
        entry.fileName = getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
        var errorMessage = validateFileName(entry.fileName);
        if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
      } else {
        entry.fileComment = entry.fileCommentRaw;
        entry.fileName = entry.fileNameRaw;
      }
      // Maintain API compatibility. See https://github.com/thejoshwolfe/yauzl/issues/47
      entry.comment = entry.fileComment;

      self.readEntryCursor += buffer.length;
      self.entriesRead += 1;

      // Check for the Zip64 Extended Information Extra Field.
      for (var i = 0; i < entry.extraFields.length; i++) {
        var extraField = entry.extraFields[i];
        if (extraField.id !== 0x0001) continue;
        // Found it.

        var zip64EiefBuffer = extraField.data;
        var index = 0;
        // 0 - Original Size          8 bytes
        if (entry.uncompressedSize === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
          }
          entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 8 - Compressed Size        8 bytes
        if (entry.compressedSize === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
          }
          entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 16 - Relative Header Offset 8 bytes
        if (entry.relativeOffsetOfLocalHeader === 0xffffffff) {
          if (index + 8 > zip64EiefBuffer.length) {
            return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
          }
          entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
          index += 8;
        }
        // 24 - Disk Start Number      4 bytes

        break;
      }

      // validate file size
      if (self.validateEntrySizes && entry.compressionMethod === 0) {
        var expectedCompressedSize = entry.uncompressedSize;
        if (entry.isEncrypted()) {
          // traditional encryption prefixes the file data with a header
          expectedCompressedSize += 12;
        }
        if (entry.compressedSize !== expectedCompressedSize) {
          var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
          return emitErrorAndAutoClose(self, new Error(msg));
        }
      }

      self.emit("entry", entry);

      if (!self.lazyEntries) self._readEntry();
    });
  });
};

ZipFile.prototype.eachEntry = function() {
  const self = this;
  if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
  if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
  self.hasEachEntryBeenCalled = true;

  let pendingResolveReject = null;
  self.on("entry", onEntry);
  self.on("end", onEnd);
  self.on("error", onError);
  function cleanup() {
    self.removeListener("entry", onEntry);
    self.removeListener("end", onEnd);
    self.removeListener("error", onError);
    if (self.autoClose) self.close();
  }

  function onEntry(entry) {
    let {resolve} = pendingResolveReject;
    pendingResolveReject = null;
    resolve({value: entry});
  }
  function onEnd() {
    let {resolve} = pendingResolveReject;
    pendingResolveReject = null;
    cleanup();
    resolve({done: true});
  }
  function onError(err) {
    let {reject} = pendingResolveReject;
    pendingResolveReject = null;
    cleanup();
    reject(err);
  }

  return {
    [Symbol.asyncIterator]() {
      // Called once by `for await...of`.
      return this;
    },
    next() {
      // Called on each iteration in a `for await...of`.
      const promise = new Promise((resolve, reject) => {
        if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
        pendingResolveReject = {resolve, reject};
      });
      self.readEntry();
      return promise;
    },
    return(value) {
      // Called when breaking, returning, throwing out of a `for await...of`.
      cleanup();
      return Promise.resolve({done: true, value});
    },
    throw(value) {
      // Almost never called. Something about `yield*` maybe?
      cleanup();
      return Promise.reject(value);
    },
  };
};

ZipFile.prototype.openReadStream = function(entry, options, callback) {
  var self = this;
  // parameter validation
  var relativeStart = 0;
  var relativeEnd = entry.compressedSize;
  if (callback == null) {
    callback = options;
    options = null;
  }
  if (options == null) {
    options = {};
  } else {
    if (options.decodeFileData === false) {
      // new, simple option
      if (options.decrypt != null) {
        throw new Error("cannot use options.decrypt when options.decodeFileData === false");
      }
      if (options.decompress != null) {
        throw new Error("cannot use options.decompress when options.decodeFileData === false");
      }
      // start and end are allowed
    } else {
      // old, complicated options
      if (options.decrypt != null) {
        if (!entry.isEncrypted()) {
          throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
        }
        if (options.decrypt !== false) throw new Error("invalid options.decrypt value: " + options.decrypt);
        if (entry.isCompressed()) {
          if (options.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
        }
      }
      if (options.decompress != null) {
        if (!entry.isCompressed()) {
          throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
        }
        if (!(options.decompress === false || options.decompress === true)) {
          throw new Error("invalid options.decompress value: " + options.decompress);
        }
        decompress = options.decompress;
      }
    }
    if (options.start != null) {
      relativeStart = options.start;
      if (relativeStart < 0) throw new Error("options.start < 0");
      if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
    }
    if (options.end != null) {
      relativeEnd = options.end;
      if (relativeEnd < 0) throw new Error("options.end < 0");
      if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
      if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
    }
  }
  var rawMode = (
    options.decodeFileData === false || // Explicitly requested raw.
    (
      (entry.compressionMethod === 0 || // Naturally without compression.
        (entry.compressionMethod === 8 && options.decompress === false) // Deprecated compression bypass option.
      ) &&
      (!entry.isEncrypted() || // Naturally without encryption.
        options.decrypt === false // Deprecated encryption bypass option.
      )
    )
  );
  if (options.start != null || options.end != null) {
    // Ensure slicing deals with raw data.
    if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
  }

  // any further errors can either be caused by the zipfile,
  // or were introduced in a minor version of yauzl,
  // so should be passed to the client rather than thrown.
  if (!self.isOpen) return callback(new Error("closed"));
  if (entry.isEncrypted() && !rawMode) {
    if (options.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
  }
  var decompress;
  if (rawMode) {
    decompress = false;
  } else if (entry.compressionMethod === 8) {
    // 8 - The file is Deflated
    decompress = options.decodeFileData !== true;
  } else {
    return callback(new Error("unsupported compression method: " + entry.compressionMethod));
  }

  self.readLocalFileHeader(entry, {minimal: true}, function(err, localFileHeader) {
    if (err) return callback(err);
    self.openReadStreamLowLevel(
      localFileHeader.fileDataStart, entry.compressedSize,
      relativeStart, relativeEnd,
      decompress, entry.uncompressedSize,
      callback);
  });
};

ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, callback) {
  var self = this;

  var fileDataEnd = fileDataStart + compressedSize;
  var readStream = self.reader.createReadStream({
    start: fileDataStart + relativeStart,
    end: fileDataStart + relativeEnd,
  });
  var endpointStream = readStream;
  if (decompress) {
    var destroyed = false;
    var inflateFilter = zlib.createInflateRaw();
    readStream.on("error", function(err) {
      // setImmediate here because errors can be emitted during the first call to pipe()
      setImmediate(function() {
        if (!destroyed) inflateFilter.emit("error", err);
      });
    });
    readStream.pipe(inflateFilter);

    if (self.validateEntrySizes) {
      endpointStream = new AssertByteCountStream(uncompressedSize);
      inflateFilter.on("error", function(err) {
        // forward zlib errors to the client-visible stream
        setImmediate(function() {
          if (!destroyed) endpointStream.emit("error", err);
        });
      });
      inflateFilter.pipe(endpointStream);
    } else {
      // the zlib filter is the client-visible stream
      endpointStream = inflateFilter;
    }
    // this is part of yauzl's API, so implement this function on the client-visible stream
    installDestroyFn(endpointStream, function() {
      destroyed = true;
      if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
      readStream.unpipe(inflateFilter);
      // TODO: the inflateFilter may cause a memory leak. see Issue #27.
      readStream.destroy();
    });
  }
  callback(null, endpointStream);
};

ZipFile.prototype.readLocalFileHeader = function(entry, options, callback) {
  var self = this;
  if (callback == null) {
    callback = options;
    options = null;
  }
  if (options == null) options = {};

  self.reader.ref();
  var buffer = newBuffer(30);
  readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err) {
    try {
      if (err) return callback(err);
      // 0 - Local file header signature = 0x04034b50
      var signature = buffer.readUInt32LE(0);
      if (signature !== 0x04034b50) {
        return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
      }

      var fileNameLength = buffer.readUInt16LE(26);
      var extraFieldLength = buffer.readUInt16LE(28);
      var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
      // We now have enough information to do this bounds check.
      if (fileDataStart + entry.compressedSize > self.fileSize) {
        return callback(new Error("file data overflows file bounds: " +
            fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
      }

      if (options.minimal) {
        return callback(null, {fileDataStart: fileDataStart});
      }

      var localFileHeader = new LocalFileHeader();
      localFileHeader.fileDataStart = fileDataStart;

      // 4 - Version needed to extract (minimum)
      localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
      // 6 - General purpose bit flag
      localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
      // 8 - Compression method
      localFileHeader.compressionMethod = buffer.readUInt16LE(8);
      // 10 - File last modification time
      localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
      // 12 - File last modification date
      localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
      // 14 - CRC-32
      localFileHeader.crc32 = buffer.readUInt32LE(14);
      // 18 - Compressed size
      localFileHeader.compressedSize = buffer.readUInt32LE(18);
      // 22 - Uncompressed size
      localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
      // 26 - File name length (n)
      localFileHeader.fileNameLength = fileNameLength;
      // 28 - Extra field length (m)
      localFileHeader.extraFieldLength = extraFieldLength;
      // 30 - File name
      // 30+n - Extra field

      buffer = newBuffer(fileNameLength + extraFieldLength);
      self.reader.ref();
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err) {
        try {
          if (err) return callback(err);
          localFileHeader.fileName = buffer.subarray(0, fileNameLength);
          localFileHeader.extraField = buffer.subarray(fileNameLength);
          return callback(null, localFileHeader);
        } finally {
          self.reader.unref();
        }
      });
    } finally {
      self.reader.unref();
    }
  });
};

ZipFile.prototype.openReadStreamPromise = function(entry, options) {
  return new Promise((resolve, reject) => {
    this.openReadStream(entry, options, function(err, readStream) {
      if (err) return reject(err);
      resolve(readStream);
    });
  });
};
ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize) {
  return new Promise((resolve, reject) => {
    this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress, uncompressedSize, function(err, readStream) {
      if (err) return reject(err);
      resolve(readStream);
    });
  });
};
ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options) {
  return new Promise((resolve, reject) => {
    this.readLocalFileHeader(entry, options, function(err, localFileHeader) {
      if (err) return reject(err);
      resolve(localFileHeader);
    });
  });
};

function Entry() {
}
Entry.prototype.getLastModDate = function(options) {
  if (options == null) options = {};

  if (!options.forceDosFormat) {
    // Check extended fields.
    for (var i = 0; i < this.extraFields.length; i++) {
      var extraField = this.extraFields[i];
      if (extraField.id === 0x5455) {
        // Info-ZIP "universal timestamp" extended field (`0x5455` aka `"UT"`).
        // See the Info-ZIP source code unix/unix.c:set_extra_field() and zipfile.c:ef_scan_ut_time().
        var data = extraField.data;
        if (data.length < 5) continue; // Too short.
        // The flags define which of the three fields are present: mtime, atime, ctime.
        // We only care about mtime.
        // Also, ctime is never included in practice.
        // And also, atime is only included in the local file header for some reason
        // despite the flags lying about its inclusion in the central header.
        var flags = data[0];
        var HAS_MTIME = 1;
        if (!(flags & HAS_MTIME)) continue; // This will realistically never happen.
        // Although the positions of all of the fields shift around depending on the presence of other fields,
        // mtime is always first if present, and that's the only one we care about.
        var posixTimestamp = data.readInt32LE(1);
        return new Date(posixTimestamp * 1000);
      } else if (extraField.id === 0x000a) {
        var data = extraField.data;
        if (data.length !== 32) continue; // The length is always the same.
        // 4 bytes reserved
        // 2 bytes Tag
        if (data.readUInt16LE(4) !== 1) continue; // Tag1 is actually the only defined Tag.
        // 2 bytes Size
        if (data.readUInt16LE(6) !== 24) continue; // Size is always 24.
        // 8 bytes Mtime
        var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
        // Convert from NTFS to POSIX milliseconds.
        // The big number below is the milliseconds between year 1601 and year 1970
        // (i.e. the negative POSIX timestamp of 1601-01-01 00:00:00Z)
        var millisecondsSince1970 = hundredNanoSecondsSince1601 / 10000 - 11644473600000;
        // Note on numeric precision: JavaScript Number objects lose precision above Number.MAX_SAFE_INTEGER,
        // and NTFS timestamps are typically much bigger than that limit.
        // (MAX_SAFE_INTEGER would represent 1629-07-17T23:58:45.475Z.)
        // However, we're losing precision in the conversion from 100nanosecond units to millisecond units anyway,
        // and the time at which we also lose 1-millisecond precision is year 275760, the JavaScript Date limit (by design).
        // Up through the year 2057, this conversion only drops 4 bits of precision,
        // which is well under the 13-14 bits ratio between the milliseconds and 100nanoseconds.
        return new Date(millisecondsSince1970);
      }
    }
  }

  // Fallback to non-extended encoding.
  return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options.timezone);
};

Entry.prototype.canDecodeFileData = function() {
  return (
    !this.isEncrypted() &&
    (this.compressionMethod === 0 || this.compressionMethod === 8)
  );
};
Entry.prototype.isEncrypted = function() {
  return (this.generalPurposeBitFlag & 0x1) !== 0;
};
Entry.prototype.isCompressed = function() {
  return this.compressionMethod === 8;
};

function LocalFileHeader() {
}

function dosDateTimeToDate(date, time, timezone) {
  var day = date & 0x1f; // 1-31
  var month = (date >> 5 & 0xf) - 1; // 1-12, 0-11
  var year = (date >> 9 & 0x7f) + 1980; // 0-128, 1980-2108

  var millisecond = 0;
  var second = (time & 0x1f) * 2; // 0-29, 0-58 (even numbers)
  var minute = time >> 5 & 0x3f; // 0-59
  var hour = time >> 11 & 0x1f; // 0-23

  if (timezone == null || timezone === "local") {
    return new Date(year, month, day, hour, minute, second, millisecond);
  } else if (timezone === "UTC") {
    return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
  } else {
    throw new Error("unrecognized options.timezone: " + options.timezone);
  }
}

function getFileNameLowLevel(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
  var fileName = null;

  // check for Info-ZIP Unicode Path Extra Field (0x7075)
  // see https://github.com/thejoshwolfe/yauzl/issues/33
  for (var i = 0; i < extraFields.length; i++) {
    var extraField = extraFields[i];
    if (extraField.id === 0x7075) {
      if (extraField.data.length < 6) {
        // too short to be meaningful
        continue;
      }
      // Version       1 byte      version of this extra field, currently 1
      if (extraField.data.readUInt8(0) !== 1) {
        // > Changes may not be backward compatible so this extra
        // > field should not be used if the version is not recognized.
        continue;
      }
      // NameCRC32     4 bytes     File Name Field CRC32 Checksum
      var oldNameCrc32 = extraField.data.readUInt32LE(1);
      if (crc32(fileNameBuffer) !== oldNameCrc32) {
        // > If the CRC check fails, this UTF-8 Path Extra Field should be
        // > ignored and the File Name field in the header should be used instead.
        continue;
      }
      // UnicodeName   Variable    UTF-8 version of the entry File Name
      fileName = decodeBuffer(extraField.data.subarray(5), true);
      break;
    }
  }

  if (fileName == null) {
    // The typical case.
    var isUtf8 = (generalPurposeBitFlag & 0x800) !== 0;
    fileName = decodeBuffer(fileNameBuffer, isUtf8);
  }

  if (!strictFileNames) {
    // Allow backslash.
    fileName = fileName.replace(/\\/g, "/");
  }
  return fileName;
}

function validateFileName(fileName) {
  if (fileName.indexOf("\\") !== -1) {
    return "invalid characters in fileName: " + fileName;
  }
  if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
    return "absolute path: " + fileName;
  }
  if (fileName.split("/").indexOf("..") !== -1) {
    return "invalid relative path: " + fileName;
  }
  // all good
  return null;
}

function parseExtraFields(extraFieldBuffer) {
  var extraFields = [];
  var i = 0;
  while (i < extraFieldBuffer.length - 3) {
    var headerId = extraFieldBuffer.readUInt16LE(i + 0);
    var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
    var dataStart = i + 4;
    var dataEnd = dataStart + dataSize;
    if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
    var dataBuffer = extraFieldBuffer.subarray(dataStart, dataEnd);
    extraFields.push({
      id: headerId,
      data: dataBuffer,
    });
    i = dataEnd;
  }
  return extraFields;
}

function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
  if (length === 0) {
    // fs.read will throw an out-of-bounds error if you try to read 0 bytes from a 0 byte file
    return setImmediate(function() { callback(null, newBuffer(0)); });
  }
  reader.read(buffer, offset, length, position, function(err, bytesRead) {
    if (err) return callback(err);
    if (bytesRead < length) {
      return callback(new Error("unexpected EOF"));
    }
    callback();
  });
}

util.inherits(AssertByteCountStream, Transform);
function AssertByteCountStream(byteCount) {
  Transform.call(this);
  this.actualByteCount = 0;
  this.expectedByteCount = byteCount;
}
AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
  this.actualByteCount += chunk.length;
  if (this.actualByteCount > this.expectedByteCount) {
    var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
    return cb(new Error(msg));
  }
  cb(null, chunk);
};
AssertByteCountStream.prototype._flush = function(cb) {
  if (this.actualByteCount < this.expectedByteCount) {
    var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
    return cb(new Error(msg));
  }
  cb();
};

util.inherits(RandomAccessReader, EventEmitter);
function RandomAccessReader() {
  EventEmitter.call(this);
  this.refCount = 0;
}
RandomAccessReader.prototype.ref = function() {
  this.refCount += 1;
};
RandomAccessReader.prototype.unref = function() {
  var self = this;
  self.refCount -= 1;

  if (self.refCount > 0) return;
  if (self.refCount < 0) throw new Error("invalid unref");

  self.close(onCloseDone);

  function onCloseDone(err) {
    if (err) return self.emit('error', err);
    self.emit('close');
  }
};
RandomAccessReader.prototype.createReadStream = function(options) {
  if (options == null) options = {};
  var start = options.start;
  var end = options.end;
  if (start === end) {
    var emptyStream = new PassThrough();
    setImmediate(function() {
      emptyStream.end();
    });
    return emptyStream;
  }
  var stream = this._readStreamForRange(start, end);

  var destroyed = false;
  var refUnrefFilter = new RefUnrefFilter(this);
  stream.on("error", function(err) {
    setImmediate(function() {
      if (!destroyed) refUnrefFilter.emit("error", err);
    });
  });
  installDestroyFn(refUnrefFilter, function() {
    stream.unpipe(refUnrefFilter);
    refUnrefFilter.unref();
    stream.destroy();
  });

  var byteCounter = new AssertByteCountStream(end - start);
  refUnrefFilter.on("error", function(err) {
    setImmediate(function() {
      if (!destroyed) byteCounter.emit("error", err);
    });
  });
  installDestroyFn(byteCounter, function() {
    destroyed = true;
    refUnrefFilter.unpipe(byteCounter);
    refUnrefFilter.destroy();
  });

  return stream.pipe(refUnrefFilter).pipe(byteCounter);
};
RandomAccessReader.prototype._readStreamForRange = function(start, end) {
  throw new Error("not implemented");
};
RandomAccessReader.prototype.read = function(buffer, offset, length, position, callback) {
  var readStream = this.createReadStream({start: position, end: position + length});
  var writeStream = new Writable();
  var written = 0;
  writeStream._write = function(chunk, encoding, cb) {
    chunk.copy(buffer, offset + written, 0, chunk.length);
    written += chunk.length;
    cb();
  };
  writeStream.on("finish", callback);
  readStream.on("error", function(error) {
    callback(error);
  });
  readStream.pipe(writeStream);
};
RandomAccessReader.prototype.close = function(callback) {
  setImmediate(callback);
};

util.inherits(RefUnrefFilter, PassThrough);
function RefUnrefFilter(context) {
  PassThrough.call(this);
  this.context = context;
  this.context.ref();
  this.unreffedYet = false;
}
RefUnrefFilter.prototype._flush = function(cb) {
  this.unref();
  cb();
};
RefUnrefFilter.prototype.unref = function(cb) {
  if (this.unreffedYet) return;
  this.unreffedYet = true;
  this.context.unref();
};

var cp437 = '\u0000☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼ !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ';
function decodeBuffer(buffer, isUtf8) {
  if (isUtf8) {
    return buffer.toString("utf8");
  } else {
    var result = "";
    for (var i = 0; i < buffer.length; i++) {
      result += cp437[buffer[i]];
    }
    return result;
  }
}

function readUInt64LE(buffer, offset) {
  // There is no native function for this, because we can't actually store 64-bit integers precisely.
  // after 53 bits, JavaScript's Number type (IEEE 754 double) can't store individual integers anymore.
  // but since 53 bits is a whole lot more than 32 bits, we do our best anyway.
  // As of 2020, Node has added support for BigInt, which obviates this whole function,
  // but yauzl hasn't been updated to depend on BigInt (yet?).
  var lower32 = buffer.readUInt32LE(offset);
  var upper32 = buffer.readUInt32LE(offset + 4);
  // we can't use bitshifting here, because JavaScript bitshifting only works on 32-bit integers.
  return upper32 * 0x100000000 + lower32;
  // as long as we're bounds checking the result of this function against the total file size,
  // we'll catch any overflow errors, because we already made sure the total file size was within reason.
}

// Node 10 deprecated new Buffer().
var newBuffer;
if (typeof Buffer.allocUnsafe === "function") {
  newBuffer = function(len) {
    return Buffer.allocUnsafe(len);
  };
} else {
  newBuffer = function(len) {
    return new Buffer(len);
  };
}

// Node 8 introduced a proper destroy() implementation on writable streams.
function installDestroyFn(stream, fn) {
  if (typeof stream.destroy === "function") {
    // New API.
    stream._destroy = function(err, cb) {
      fn();
      if (cb != null) cb(err);
    };
  } else {
    // Old API.
    stream.destroy = fn;
  }
}

function defaultCallback(err) {
  if (err) throw err;
}


/***/ }),

/***/ 7851:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

var x = (y) => {
	var x = {}; __nccwpck_require__.d(x, y); return x
} 
var y = (x) => (() => (x))
module.exports = x({ ["ProxyAgent"]: () => (__WEBPACK_EXTERNAL_MODULE__undici_late_js_bcbc62ea__.ProxyAgent), ["fetch"]: () => (__WEBPACK_EXTERNAL_MODULE__undici_late_js_bcbc62ea__.fetch) });

/***/ }),

/***/ 97446:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("./undici/late.js");

/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 49140:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 44708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 30714:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:vm");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 3267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ webLinkFrom),
/* harmony export */   Iu: () => (/* binding */ isVendorConnector),
/* harmony export */   JC: () => (/* binding */ VENDOR_CONNECTOR_URL),
/* harmony export */   JJ: () => (/* binding */ UUID_PATTERN),
/* harmony export */   St: () => (/* binding */ VENDOR_API_URL),
/* harmony export */   kk: () => (/* binding */ UUID),
/* harmony export */   tf: () => (/* binding */ apiRoot)
/* harmony export */ });
/* harmony import */ var _http_address_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(21601);

const VENDOR_API_URL = 'https://app.signpath.io/Api';
const VENDOR_CONNECTOR_URL = 'https://pipelineconnector.connectors.signpath.io/GitHubActions/GitHubCom';
const EARLIER_VENDOR_CONNECTOR_URL = 'https://githubactions.connectors.signpath.io';
const UUID_PATTERN = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
const UUID = new RegExp(`^${UUID_PATTERN}$`, 'i');
/** The address in front of `/v1`, from one with or without it and the organization after it. */
function apiRoot(url) {
    const version = new RegExp(`(/v1(/${UUID_PATTERN})?)?/*$`, 'i');
    return new URL(url.origin + url.pathname.replace(version, ''));
}
function isVendorConnector(url) {
    const normal = (address) => (0,_http_address_js__WEBPACK_IMPORTED_MODULE_0__/* .appendPath */ .mR)(address, '').href.toLowerCase();
    return [VENDOR_CONNECTOR_URL, EARLIER_VENDOR_CONNECTOR_URL].some((vendor) => normal(new URL(vendor)) === normal(url));
}
/** A link from the service, if it is one that a browser should open. */
function webLinkFrom(text) {
    const url = (0,_http_address_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(text ?? '');
    return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}


/***/ }),

/***/ 30761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  $: () => (/* binding */ clientFor),
  U: () => (/* binding */ createClient)
});

// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/http/address.js
var address = __nccwpck_require__(21601);
// EXTERNAL MODULE: ./build/http/retry.js
var retry = __nccwpck_require__(44675);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __nccwpck_require__(3267);
// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __nccwpck_require__(98917);
// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/api/resources/calls.js
var calls = __nccwpck_require__(67976);
;// CONCATENATED MODULE: ./build/api/resources/any-route.js




/** @internal */
async function callRoute(api, verb, path, json) {
    const method = verb.toUpperCase();
    if (!/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(method)) {
        throw new errors/* SignstepError */.C_('usage', `${verb} is not an HTTP method that the API could take.`);
    }
    const url = urlOf(api, path);
    const what = `${method} ${url.pathname}`;
    return api.send({ what, method, path: url, json, whereToLook: calls/* LOOK_ON_SITE */.GG }, async (reply) => {
        const body = await (0,http_reply/* readBytes */.io)(reply);
        const { status, headers } = reply;
        const json = (0,http_reply/* parseJson */.qF)(new TextDecoder().decode(body));
        return { status, location: headers.location, body, json };
    });
}
function urlOf(api, path) {
    const link = (0,address/* parseUrl */.Dl)(path);
    if (link?.origin === api.root.origin)
        return link;
    if (link)
        throw new errors/* SignstepError */.C_('usage', `That address is not on ${api.root.origin}.`);
    if (!/^\/?v1(-pre)?\//i.test(path))
        return api.url({ path: path.replace(/^\/+/, '') });
    return (0,address/* appendPath */.mR)(api.root, path.replace('{organizationId}', api.access.organizationId));
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(77934);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
;// CONCATENATED MODULE: ./build/api/resources/edit.js



// An edit reads the object through a schema, so that an answer which lacks a list is a fault and
// not an empty list, and so that members which the Edit route does not take are dropped.
/** @internal */
const DESCRIBED = { name: dist/* string */.YjP(), description: dist/* nullish */.cl6(dist/* string */.YjP()) };
/** @internal */
const NAMED = { ...DESCRIBED, slug: dist/* string */.YjP() };
/** @internal Answers list users and groups as objects; requests take their ids. */
const PARTICIPANT_IDS = dist/* array */.YOg(dist/* pipe */.FsL(dist/* object */.Ikc({ id: dist/* string */.YjP() }), dist/* transform */.pdi(({ id }) => id)));
/** @internal Reads the object at `path`, as `schema` maps it, and posts it back with `changes`. */
async function edit(api, noun, path, schema, changes) {
    const current = await api.json({ what: `Reading the ${noun}`, path }, schema);
    await postEdit(api, noun, path, current, changes);
}
/** @internal An Edit route replaces the whole object, so `current` must hold all of it. */
function postEdit(api, noun, path, current, changes) {
    return api.run({
        what: `Editing the ${noun}`,
        method: 'POST',
        path: `${path}/Edit`,
        json: overlay(current, changes),
        // Once the slug has changed, the path names nothing.
        repeatable: (changes.slug ?? current.slug) === current.slug,
        whereToLook: calls/* LOOK_ON_SITE */.GG,
    });
}
function overlay(current, change) {
    if (change === undefined)
        return current ?? undefined;
    if (!isRecord(change))
        return change ?? undefined;
    const base = isRecord(current) ? current : {};
    const names = Object.keys({ ...base, ...change });
    return Object.fromEntries(names.map((name) => [name, overlay(base[name], change[name])]));
}
function isRecord(value) {
    return (0,http_reply/* isObject */.Gv)(value) && !Array.isArray(value);
}

;// CONCATENATED MODULE: ./build/api/resources/paging.js



/** @internal The items of a page, which are handed on as the service gives them. */
function itemsOf() {
    return dist/* array */.YOg(dist/* custom */.IeY(http_reply/* isObject */.Gv));
}
/**
 * @internal Reads each page only when its items are asked for. `next` is a cursor or a link. A
 * log can answer with one for ever, so an empty page or a repeated `next` also ends the walk.
 */
async function* paged(first, readPage) {
    const seen = new Set([first]);
    for (let at = first;;) {
        const { items, next } = await readPage(at);
        yield* items;
        if (!next || items.length === 0 || seen.has(next))
            return;
        seen.add(next);
        at = next;
    }
}
/** @internal A time as a filter takes it. */
function timeOf(time) {
    if (time === undefined || typeof time === 'string')
        return time;
    if (Number.isNaN(time.getTime()))
        throw new errors/* SignstepError */.C_('usage', 'The date is not valid.');
    return time.toISOString();
}

;// CONCATENATED MODULE: ./build/api/resources/artifact-configurations.js







/** @internal */
function artifactConfigurations(api) {
    const noun = 'artifact configuration';
    const at = (project, slug) => (0,connection/* route */.w) `Projects/${project}/ArtifactConfigurations/${slug}`;
    // No route reads one configuration: they come with their project.
    async function read(project, list) {
        const call = { what: 'Reading the project', path: (0,connection/* route */.w) `Projects/${project}` };
        return (await api.json(call, dist/* object */.Ikc({ artifactConfigurations: list })))
            .artifactConfigurations;
    }
    return {
        list: (project) => read(project, itemsOf()),
        xml: (project, slug) => (0,calls/* readXml */.km)(api, `Reading the ${noun}`, `${at(project, slug)}/Xml`),
        create(project, configuration) {
            const path = (0,connection/* route */.w) `Projects/${project}/ArtifactConfigurations`;
            return (0,calls/* postOnce */.yn)(api, `Creating the ${noun}`, path, configuration);
        },
        async edit(project, slug, changes) {
            const all = await read(project, dist/* array */.YOg(dist/* object */.Ikc(NAMED)));
            const current = all.find((each) => each.slug.toLowerCase() === slug.toLowerCase());
            if (!current) {
                throw new errors/* SignstepError */.C_('usage', `The project ${project} has no ${noun} ${slug}.`, {
                    hint: `It has ${(0,core_text/* listNames */.Zv)(all.map((each) => each.slug)) || 'none'}.`,
                });
            }
            await postEdit(api, noun, at(project, slug), current, changes);
        },
        editXml(project, slug, artifactConfigurationXml) {
            const path = `${at(project, slug)}/EditXml`;
            return (0,calls/* postState */.sH)(api, `Editing the ${noun}`, path, { artifactConfigurationXml });
        },
        ...(0,calls/* activation */.tg)(api, noun, at),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/audit-log.js


/** @internal */
function auditLog(api) {
    const schema = dist/* object */.Ikc({
        auditLogEvents: itemsOf(),
        pagination: dist/* nullish */.cl6(dist/* object */.Ikc({ nextCursor: dist/* nullish */.cl6(dist/* string */.YjP()) })),
    });
    const read = (path, start = {}) => paged(start.cursor, async (cursor) => {
        const query = cursor ? { cursor } : { startTime: timeOf(start.startTime) };
        const page = await api.json({ what: 'Reading the audit log', base: 'preview', path, query }, schema);
        return { items: page.auditLogEvents, next: page.pagination?.nextCursor };
    });
    return {
        events: (start) => read('AuditLog/Events', start),
        signingRequestEvents: (start) => read('AuditLog/SigningRequestEvents', start),
    };
}

// EXTERNAL MODULE: ./build/http/body.js
var body = __nccwpck_require__(25621);
;// CONCATENATED MODULE: ./build/api/resources/certificates.js





/** @internal */
function certificates(api) {
    const at = (slug) => (0,connection/* route */.w) `Certificates/${slug}`;
    const create = (name, certificate) => (0,calls/* postOnce */.yn)(api, 'Creating the certificate', `Certificates/${name}`, certificate);
    const settings = dist/* object */.Ikc({ ...NAMED, purpose: dist/* nullish */.cl6(dist/* string */.YjP()) });
    return {
        list: () => api.json({ what: 'Listing the certificates', path: 'Certificates' }),
        get: (slug) => api.json({ what: 'Reading the certificate', path: at(slug) }),
        createSelfSigned: (certificate) => create('CreateSelfSignedX509', certificate),
        createCsrBased: (certificate) => create('CreateCsrBasedX509', certificate),
        importWithExistingKeyPair: (certificate) => create('ImportX509CertificateWithExistingKeyPair', certificate),
        csr: (slug) => (0,calls/* readDocument */.u0)(api, 'Reading the certificate signing request', `${at(slug)}/Csr`),
        upload: (slug, { fileName, content }) => api.run({
            what: 'Uploading the certificate',
            method: 'POST',
            path: `${at(slug)}/UploadX509Certificate`,
            form: [{ name: 'certificate', fileName, body: (0,body/* bytesBody */.EB)(content) }],
            whereToLook: calls/* LOOK_ON_SITE */.GG,
        }),
        x509Certificate: (slug, format) => (0,calls/* certificateFiles */.PM)(api, at(slug)).x509(format),
        x509Chain: (slug, format) => (0,calls/* certificateFiles */.PM)(api, at(slug)).chain(format),
        gpgPublicKey: (slug) => (0,calls/* certificateFiles */.PM)(api, at(slug)).gpg(),
        edit: (slug, changes) => edit(api, 'certificate', at(slug), settings, changes),
        ...(0,calls/* activation */.tg)(api, 'certificate', at),
        deletePrivateKey: (slug) => (0,calls/* postOnce */.yn)(api, 'Deleting the private key', `${at(slug)}/DeletePrivateKey`),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/groups.js




/** @internal */
function groups(api) {
    const at = (id) => (0,connection/* route */.w) `UserGroups/${id}`;
    return {
        list: () => api.json({ what: 'Listing the groups', path: 'UserGroups' }),
        get: (id) => api.json({ what: 'Reading the group', path: at(id) }),
        edit: (id, changes) => edit(api, 'group', at(id), dist/* object */.Ikc(DESCRIBED), changes),
        changeMembers: (id, memberIds) => (0,calls/* postState */.sH)(api, 'Changing the members', `${at(id)}/ChangeMembers`, { memberIds }),
        modifyMembers: (id, changes) => (0,calls/* postOnce */.yn)(api, 'Changing the members', `${at(id)}/ModifyMembers`, changes),
        setDirectorySynchronized: (id, isDirectorySynchronized) => (0,calls/* postState */.sH)(api, 'Editing the group', `${at(id)}/SetDirectorySynchronized`, {
            isDirectorySynchronized,
        }),
        ...(0,calls/* activation */.tg)(api, 'group', at),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/organization.js
/** @internal */
function organization(api) {
    return { get: () => api.json({ what: 'Reading the organization', path: 'Organization' }) };
}

// EXTERNAL MODULE: ./build/api/hash-routes.js
var hash_routes = __nccwpck_require__(87518);
;// CONCATENATED MODULE: ./build/api/resources/policy-edit.js



const PIPELINE_POLICY = dist/* pipe */.FsL(dist/* object */.Ikc({ slug: dist/* string */.YjP(), level: dist/* string */.YjP() }), dist/* transform */.pdi(({ slug, level }) => ({ pipelinePolicySlug: slug, level })));
const VERIFICATION = dist/* object */.Ikc({
    requireTrustedBuildSystem: dist/* boolean */.zMY(),
    // Loose, so that a rule which the service adds later is kept.
    originPolicyVerification: dist/* nullish */.cl6(dist/* looseObject */._H3({ verifyOriginPolicy: dist/* boolean */.zMY() })),
    pipelinePolicyVerification: dist/* nullish */.cl6(dist/* object */.Ikc({ pipelinePolicies: dist/* array */.YOg(PIPELINE_POLICY) })),
});
const POLICY = dist/* object */.Ikc({
    ...NAMED,
    purpose: dist/* nullish */.cl6(dist/* string */.YjP()),
    submitters: PARTICIPANT_IDS,
    approvers: PARTICIPANT_IDS,
    numberOfRequiredApprovals: dist/* number */.aig(),
    disableMalwareScanning: dist/* boolean */.zMY(),
    trustedBuildSystemVerification: dist/* nullish */.cl6(VERIFICATION),
    verifiesTrustedBuildSystem: dist/* nullish */.cl6(dist/* boolean */.zMY()),
    verifiesOriginPolicy: dist/* nullish */.cl6(dist/* boolean */.zMY()),
    pipelinePolicies: dist/* nullish */.cl6(dist/* array */.YOg(dist/* unknown */.L5J())),
});
/** @internal A policy is read in one shape and written in another. */
async function editPolicy(api, path, changes) {
    const policy = await api.json({ what: 'Reading the signing policy', path }, POLICY);
    if (hidesRules(policy) && changes.trustedBuildSystemVerification !== null) {
        throw new errors/* SignstepError */.C_('unavailable', "The service does not show all of this policy's build system rules, so an edit would clear them.", { hint: 'Edit the policy on the SignPath site.' });
    }
    const { approvers: approverIds, numberOfRequiredApprovals } = policy;
    // The route takes no approval with a count of 0.
    const hasApproval = numberOfRequiredApprovals > 0 || changes.approval;
    const current = {
        name: policy.name,
        slug: policy.slug,
        description: policy.description,
        purpose: policy.purpose,
        certificateSlug: changes.certificateSlug ?? (await readCertificateSlug(api, path)),
        submitterIds: policy.submitters,
        approval: hasApproval ? { approverIds, numberOfRequiredApprovals } : undefined,
        trustedBuildSystemVerification: policy.trustedBuildSystemVerification,
        disableMalwareScanning: policy.disableMalwareScanning,
    };
    await postEdit(api, 'signing policy', path, current, changes);
}
/** Whether the older members tell of a rule whose settings the answer lacks. */
function hidesRules(policy) {
    const shown = policy.trustedBuildSystemVerification;
    return ((policy.verifiesTrustedBuildSystem === true && !shown) ||
        (policy.verifiesOriginPolicy === true && !shown?.originPolicyVerification) ||
        ((policy.pipelinePolicies ?? []).length > 0 && !shown?.pipelinePolicyVerification));
}
/** The policy itself holds only a link to its certificate. */
async function readCertificateSlug(api, policy) {
    const call = { what: "Reading the policy's certificate", path: `${policy}/Certificate` };
    return (await api.json(call, dist/* object */.Ikc({ slug: dist/* string */.YjP() }))).slug;
}

;// CONCATENATED MODULE: ./build/api/resources/policies.js




/** @internal */
function policies(api) {
    const at = (project, slug) => (0,connection/* route */.w) `Projects/${project}/SigningPolicies/${slug}`;
    const certificateOf = (project, slug) => `${at(project, slug)}/Certificate`;
    return {
        mine: (filter) => (0,hash_routes/* readMyPolicies */.n)(api, filter),
        get: (project, slug) => api.json({ what: 'Reading the signing policy', path: at(project, slug) }),
        create(project, policy) {
            const path = (0,connection/* route */.w) `Projects/${project}/SigningPolicies`;
            return (0,calls/* postOnce */.yn)(api, 'Creating the signing policy', path, policy);
        },
        edit: (project, slug, changes) => editPolicy(api, at(project, slug), changes),
        ...(0,calls/* activation */.tg)(api, 'signing policy', at),
        certificate: (project, slug) => api.json({ what: "Reading the policy's certificate", path: certificateOf(project, slug) }),
        x509Certificate: (project, slug, format) => (0,calls/* certificateFiles */.PM)(api, certificateOf(project, slug)).x509(format),
        x509Chain: (project, slug, format) => (0,calls/* certificateFiles */.PM)(api, certificateOf(project, slug)).chain(format),
        gpgPublicKey: (project, slug) => (0,calls/* certificateFiles */.PM)(api, certificateOf(project, slug)).gpg(),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/projects.js




const SETTINGS = dist/* pipe */.FsL(dist/* object */.Ikc({
    ...NAMED,
    repositoryUrls: dist/* nullish */.cl6(dist/* array */.YOg(dist/* string */.YjP())),
    readers: PARTICIPANT_IDS,
    configurators: PARTICIPANT_IDS,
}), dist/* transform */.pdi(({ readers, configurators, ...rest }) => ({
    ...rest,
    readerIds: readers,
    configuratorIds: configurators,
})));
/** @internal */
function projects(api) {
    const at = (slug) => (0,connection/* route */.w) `Projects/${slug}`;
    const get = (slug) => api.json({ what: 'Reading the project', path: at(slug) });
    return {
        list: () => api.json({ what: 'Listing the projects', path: 'Projects' }),
        get,
        create: (project) => (0,calls/* postOnce */.yn)(api, 'Creating the project', 'Projects', project),
        edit: (slug, changes) => edit(api, 'project', at(slug), SETTINGS, changes),
        ...(0,calls/* activation */.tg)(api, 'project', at),
        setDefaultArtifactConfiguration(slug, artifactConfigurationSlug) {
            const path = `${at(slug)}/SetDefaultArtifactConfiguration`;
            return (0,calls/* postState */.sH)(api, 'Editing the project', path, { artifactConfigurationSlug });
        },
        // The route TrustedBuildSystemLink is not in the service's OpenAPI document.
        trustedBuildSystemLinks: async (slug) => (await get(slug)).trustedBuildSystemLinks,
        linkTrustedBuildSystem(slug, trustedBuildSystemSlug) {
            const path = `${at(slug)}/TrustedBuildSystemLinks`;
            return (0,calls/* postOnce */.yn)(api, 'Linking the trusted build system', path, { trustedBuildSystemSlug });
        },
    };
}

// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __nccwpck_require__(54881);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __nccwpck_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
;// CONCATENATED MODULE: ./build/api/resources/artifact-files.js






/** @internal Hands `file` to `send` as a body that is streamed. */
async function sendArtifact(file, send) {
    try {
        if ('content' in file)
            return await send(file.fileName, (0,body/* bytesBody */.EB)(file.content));
        const stats = await (0,promises_.stat)(file.path);
        if (!stats.isFile())
            throw new errors/* SignstepError */.C_('usage', `${file.path} is not a file.`);
        return await send(file.fileName ?? (0,external_node_path_.basename)(file.path), (0,body/* fileBody */.hh)(file.path, stats.size));
    }
    catch (error) {
        throw (0,errors/* toSignstepError */.Nr)(error);
    }
}
/** @internal Downloads beside `path` first, so that a failure leaves what was there. */
async function saveArtifact(api, id, which, path) {
    const partial = (0,external_node_path_.join)((0,external_node_path_.dirname)(path), `.signstep-${(0,external_node_crypto_.randomUUID)()}`);
    try {
        const target = { path: partial, name: (0,external_node_path_.basename)(path) };
        const { size, fileName } = await (0,signing_routes/* downloadArtifact */.bk)(api, id, which, target);
        await (0,promises_.rename)(partial, path);
        return { path, size, fileName };
    }
    catch (error) {
        await (0,promises_.rm)(partial, { force: true }).catch(() => undefined);
        throw (0,errors/* toSignstepError */.Nr)(error);
    }
}

;// CONCATENATED MODULE: ./build/api/resources/requests.js









/** @internal */
function requests(api) {
    const at = (id) => (0,connection/* route */.w) `SigningRequests/${id}`;
    function checked(submission) {
        if (!submission.origin || api.access.trustedBuildSystemToken !== undefined)
            return submission;
        throw new errors/* SignstepError */.C_('usage', 'An origin can be sent only with trustedBuildSystemToken.');
    }
    return {
        submit: (submission, file) => sendArtifact(file, (name, body) => (0,signing_routes/* submitWithArtifact */.nq)(api, checked(submission), name, body)),
        submitWithLink: async (submission, link) => (0,signing_routes/* submitWithLink */.Rc)(api, checked(submission), link),
        submitWithoutArtifact: async (submission, artifact) => (0,signing_routes/* submitWithoutArtifact */.vd)(api, checked(submission), artifact),
        upload: (request, file) => sendArtifact(file, (name, body) => (0,signing_routes/* uploadArtifact */.mz)(api, request, name, body)),
        resubmit: (resubmission) => (0,signing_routes/* resubmit */.OW)(api, resubmission),
        signHash: (request) => (0,hash_routes/* signHash */.Q)(api, request),
        list: (filter = {}) => listRequests(api, filter),
        get: (id) => api.json({ what: 'Reading the signing request', path: at(id) }),
        status: (id) => (0,signing_routes/* readStatus */.rk)(api, id),
        downloadSigned: (id, path) => saveArtifact(api, id, 'Signed', path),
        downloadUnsigned: (id, path) => saveArtifact(api, id, 'Unsigned', path),
        approve: (id) => (0,calls/* postOnce */.yn)(api, 'Approving the request', `${at(id)}/Approve`),
        deny: (id, denyReason) => (0,calls/* postOnce */.yn)(api, 'Denying the request', `${at(id)}/Deny`, { denyReason }),
        cancel: (id) => (0,signing_routes/* cancelRequest */.UL)(api, id),
        artifactDescriptionXml: (id) => (0,calls/* readXml */.km)(api, 'Reading the artifact description', `${at(id)}/ArtifactDescriptionXml`),
        buildSettingsFile: (id) => (0,calls/* readDocument */.u0)(api, 'Reading the build settings', `${at(id)}/BuildSettingsFile`),
        x509Certificate: (id, format) => (0,calls/* certificateFiles */.PM)(api, at(id)).x509(format),
        x509Chain: (id, format) => (0,calls/* certificateFiles */.PM)(api, at(id)).chain(format),
        gpgPublicKey: (id) => (0,calls/* certificateFiles */.PM)(api, at(id)).gpg(),
    };
}
async function* listRequests(api, filter) {
    const query = {
        ...filter,
        submittedAfter: timeOf(filter.submittedAfter),
        submittedBefore: timeOf(filter.submittedBefore),
    };
    const first = api.url({ path: 'SigningRequests', query });
    const link = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi((text) => text && (0,address/* parseUrl */.Dl)(text, first)?.href), dist/* string */.YjP());
    const schema = dist/* object */.Ikc({
        signingRequests: itemsOf(),
        pagination: dist/* nullish */.cl6(dist/* object */.Ikc({ nextLink: dist/* nullish */.cl6(link) })),
    });
    yield* paged(first.href, async (href) => {
        const path = new URL(href ?? first);
        const page = await api.json({ what: 'Listing the signing requests', path }, schema);
        return { items: page.signingRequests, next: page.pagination?.nextLink };
    });
}

;// CONCATENATED MODULE: ./build/api/resources/system.js
/** @internal */
function system(api) {
    return {
        info: () => api.json({ what: 'Reading the version', base: 'global', path: 'Meta/SystemInfo' }),
    };
}

;// CONCATENATED MODULE: ./build/api/resources/trusted-build-systems.js




/** @internal */
function trustedBuildSystems(api) {
    const noun = 'trusted build system';
    const at = (slug) => (0,connection/* route */.w) `TrustedBuildSystems/${slug}`;
    return {
        list: () => api.json({ what: `Listing the ${noun}s`, path: 'TrustedBuildSystems' }),
        get: (slug) => api.json({ what: `Reading the ${noun}`, path: at(slug) }),
        addCustom: (system) => (0,calls/* postOnce */.yn)(api, `Adding the ${noun}`, 'TrustedBuildSystems/AddCustom', system),
        addPredefined: (system) => (0,calls/* postOnce */.yn)(api, `Adding the ${noun}`, 'TrustedBuildSystems/AddPredefined', system),
        edit: (slug, changes) => edit(api, noun, at(slug), dist/* object */.Ikc(NAMED), changes),
        ...(0,calls/* activation */.tg)(api, noun, at),
        async regenerateToken(slug) {
            const path = `${at(slug)}/RegenerateTrustedBuildSystemToken`;
            const reply = await api.json({ what: 'Regenerating the token', method: 'POST', path }, dist/* object */.Ikc({ trustedBuildSystemToken: dist/* string */.YjP() }));
            return reply.trustedBuildSystemToken;
        },
    };
}

;// CONCATENATED MODULE: ./build/api/resources/users.js




/** @internal */
function users(api) {
    return {
        me: () => api.json({ what: "Reading the token's user", path: 'Users/Me' }),
        ci: usersOfKind(api, 'CIUsers', dist/* object */.Ikc(DESCRIBED)),
        interactive: {
            ...usersOfKind(api, 'InteractiveUsers', dist/* object */.Ikc({ name: dist/* string */.YjP() })),
            setDirectorySynchronized(id, isDirectorySynchronized) {
                const path = (0,connection/* route */.w) `InteractiveUsers/${id}/SetDirectorySynchronized`;
                return (0,calls/* postState */.sH)(api, 'Editing the user', path, { isDirectorySynchronized });
            },
        },
    };
}
function usersOfKind(api, kind, settings) {
    const at = (id) => (0,connection/* route */.w) `${kind}/${id}`;
    return {
        list: () => api.json({ what: 'Listing the users', path: kind }),
        get: (id) => api.json({ what: 'Reading the user', path: at(id) }),
        me: () => api.json({ what: "Reading the token's user", path: at('Me') }),
        edit: (id, changes) => edit(api, 'user', at(id), settings, changes),
        ...(0,calls/* activation */.tg)(api, 'user', at),
        async regenerateApiToken(id) {
            const reply = await api.json({ what: 'Regenerating the token', method: 'POST', path: `${at(id)}/RegenerateApiToken` }, dist/* object */.Ikc({ apiToken: dist/* string */.YjP() }));
            return reply.apiToken;
        },
    };
}

;// CONCATENATED MODULE: ./build/api/client.js


















function createClient(options) {
    const context = (0,core_context/* createContext */.q6)(options.signal, options.onEvent);
    return clientFor(new connection/* ApiConnection */.P(accessFrom(options), context));
}
/** @internal */
function clientFor(api) {
    return {
        requests: requests(api),
        projects: projects(api),
        artifactConfigurations: artifactConfigurations(api),
        policies: policies(api),
        certificates: certificates(api),
        users: users(api),
        groups: groups(api),
        trustedBuildSystems: trustedBuildSystems(api),
        organization: organization(api),
        auditLog: auditLog(api),
        system: system(api),
        request: (method, path, options) => callRoute(api, method, path, options?.json),
    };
}
/** Partial, because an environment variable that is not set arrives as undefined. */
function accessFrom(options) {
    const apiToken = options.apiToken?.trim() ?? '';
    const buildToken = options.trustedBuildSystemToken?.trim() ?? '';
    const organizationId = options.organizationId?.trim() ?? '';
    const { apiUrl = addresses/* VENDOR_API_URL */.St, retrySeconds = retry/* DEFAULT_RETRY_MS */.i0 / 1000 } = options;
    const url = (0,address/* parseUrl */.Dl)(apiUrl);
    const fitsHeader = (token) => /^[!-~]*$/.test(token);
    const mistakes = [
        apiToken === '' && 'apiToken is empty.',
        !fitsHeader(apiToken) && 'apiToken holds a space or another character that no token has.',
        !fitsHeader(buildToken) &&
            'trustedBuildSystemToken holds a space or another character that no token has.',
        !addresses/* UUID */.kk.test(organizationId) && 'organizationId is not a UUID.',
        !(url && (0,address/* isSecure */.Ut)(url)) && 'apiUrl must be an https address, or an http one on this computer.',
        !(Number.isFinite(retrySeconds) && retrySeconds >= 0) && 'retrySeconds must be 0 or more.',
    ].filter(Boolean);
    if (!url || mistakes.length > 0)
        throw new errors/* SignstepError */.C_('usage', mistakes.join('\n'));
    const trustedBuildSystemToken = buildToken || undefined;
    return { url, organizationId, apiToken, trustedBuildSystemToken, retryMs: retrySeconds * 1000 };
}


/***/ }),

/***/ 98917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  P: () => (/* binding */ ApiConnection),
  w: () => (/* binding */ route)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(77934);
// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/http/address.js
var address = __nccwpck_require__(21601);
// EXTERNAL MODULE: ./build/http/body.js
var http_body = __nccwpck_require__(25621);
// EXTERNAL MODULE: ./build/http/download.js
var download = __nccwpck_require__(57561);
// EXTERNAL MODULE: ./build/http/endpoint.js + 3 modules
var http_endpoint = __nccwpck_require__(39927);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __nccwpck_require__(32735);
;// CONCATENATED MODULE: ./build/http/multipart.js



// Written here because form-data's stream can be neither replayed nor fed from reused buffers.
function multipartBody(parts) {
    const boundary = `signstep-${(0,external_node_crypto_.randomUUID)()}`;
    const text = (content) => (0,http_body/* bytesBody */.EB)(Buffer.from(content));
    const pieces = parts.flatMap((part) => {
        const start = `--${boundary}\r\nContent-Disposition: form-data; name="${quoted(part.name)}"`;
        if ('value' in part) {
            return part.value === undefined ? [] : [text(`${start}\r\n\r\n${String(part.value)}\r\n`)];
        }
        const type = `Content-Type: ${part.body.contentType}`;
        const head = `${start}; ${fileNameParameters(part.fileName)}\r\n${type}\r\n\r\n`;
        return [text(head), part.body, text('\r\n')];
    });
    pieces.push(text(`--${boundary}--\r\n`));
    return {
        contentType: `multipart/form-data; boundary=${boundary}`,
        length: (0,lists/* sum */.c)(pieces, ({ length }) => length),
        async *chunks() {
            for (const piece of pieces)
                yield* piece.chunks();
        },
    };
}
function percentEncoded(character) {
    return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
function quoted(name) {
    return name.replace(/["\\\p{Cc}]/gu, percentEncoded);
}
/** Servers differ on what a quoted name may hold, so all but a plain one is also sent encoded. */
function fileNameParameters(name) {
    const plain = `filename="${quoted(name)}"`;
    if (/^[ !#-[\]-~]*$/.test(name))
        return plain;
    return `${plain}; filename*=UTF-8''${name.replace(/[^\w.-]/gu, percentEncoded)}`;
}

// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __nccwpck_require__(3267);
// EXTERNAL MODULE: ./build/api/problem.js
var problem = __nccwpck_require__(68476);
;// CONCATENATED MODULE: ./build/api/connection.js










const BRIEF_MS = 3000;
/** A path in which each value stays one segment: route`Projects/${slug}`. */
function route(literals, ...values) {
    // A URL would resolve dot segments away, even encoded ones, and so reach another route.
    const segment = (value) => encodeURIComponent(/^\.{0,2}$/.test(value) ? `"${value}"` : value);
    return String.raw({ raw: literals }, ...values.map(segment));
}
function bodyOf({ form, json, body }) {
    if (form)
        return multipartBody(form);
    return json === undefined ? body : (0,http_body/* jsonBody */.J9)(json);
}
/** The REST API of one organization. */
class ApiConnection {
    access;
    context;
    endpoint;
    root;
    constructor(access, context, endpoint = new http_endpoint/* Endpoint */.y({
        url: (0,addresses/* apiRoot */.tf)(access.url),
        urlInput: 'api-url',
        token: access.apiToken,
        secrets: [access.apiToken, access.trustedBuildSystemToken ?? '', ...(access.secrets ?? [])],
        retryMs: access.retryMs,
    })) {
        this.access = access;
        this.context = context;
        this.endpoint = endpoint;
        this.root = endpoint.options.url;
    }
    /** The same connection, under another signal or retry time. */
    within(context, retryMs = this.access.retryMs) {
        return new ApiConnection({ ...this.access, retryMs }, context, this.endpoint);
    }
    /** For a read that only makes a report better: one attempt, of a few seconds. */
    briefly(context) {
        return this.within((0,core_context/* alsoStoppedBy */.af)(context, context.clock.timeout(BRIEF_MS)), 0);
    }
    url({ path, base = 'organization', query = {} }) {
        const { organizationId } = this.access;
        const prefix = {
            organization: route `v1/${organizationId}`,
            preview: route `v1-pre/${organizationId}`,
            global: 'v1',
        }[base];
        const url = typeof path === 'string' ? (0,address/* appendPath */.mR)(this.root, `${prefix}/${path}`) : new URL(path);
        for (const [name, values] of Object.entries(query)) {
            for (const value of [values].flat()) {
                if (value !== undefined)
                    url.searchParams.append(name, String(value));
            }
        }
        return url;
    }
    /** Without a schema, any JSON object or list is taken to be a `T`. */
    json(call, schema) {
        return this.send(call, (reply) => (0,http_reply/* readJson */.Vh)(reply, schema ?? dist/* custom */.IeY(http_reply/* isObject */.Gv)));
    }
    bytes(call) {
        return this.send(call, http_reply/* readBytes */.io);
    }
    /** For a call whose answer says nothing. */
    async run(call) {
        await this.bytes(call);
    }
    download(call, target) {
        const transfer = { direction: 'download', name: target.name, stallMs: target.stallMs };
        return this.send({ ...call, transfer }, (reply) => (0,download/* saveReply */.A)(reply, target));
    }
    send(call, read, beforeRepeat) {
        const { method = 'GET' } = call;
        const { apiToken, trustedBuildSystemToken, retryMs } = this.access;
        const bothTokens = call.asBuildSystem === true && trustedBuildSystemToken !== undefined;
        const explain = (status, text) => {
            const refusal = (0,problem/* explainProblem */.F)(status, this.endpoint.redact(text));
            if (status !== 401 || !bothTokens)
                return refusal;
            return { ...refusal, hint: `${refusal.hint ?? ''} So may trusted-build-system-token.` };
        };
        return this.endpoint.send({
            ...call,
            method,
            url: this.url(call),
            body: bodyOf(call),
            token: bothTokens ? `${apiToken}:${trustedBuildSystemToken}` : apiToken,
            repeatable: call.repeatable ?? method === 'GET',
            retryMs,
            read,
            explain,
            beforeRepeat,
        }, this.context);
    }
}


/***/ }),

/***/ 7769:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ likelyCauses)
/* harmony export */ });
/** The connector hides why it refuses. These are the causes that its users have found. */
const CAUSES = [
    [
        /Invalid request to SignPath API/i,
        'the quota is used up; the signing policy does not allow this branch or tag; the policy or its certificate is not ready',
    ],
    [
        /Could not authorize against SignPath API/i,
        'api-token is wrong; its user is not a submitter of the policy; the trusted build system GitHub.com is not linked to the project',
    ],
    [
        /Trusted build system is not allowed to log into the organization/i,
        'the trusted build system GitHub.com has not been added to the organization; organization-id is wrong',
    ],
    [/No matching entity was found/i, 'project-slug or signing-policy-slug is wrong'],
    [
        /User has no access to the requested GitHub resource/i,
        'the connector cannot read the run or the artifact. In a private repository, github-token needs the permissions actions: read and contents: read',
    ],
];
/** Undefined for a text that is not known to stand for a lasting mistake. */
function likelyCauses(text) {
    const causes = CAUSES.find(([known]) => known.test(text))?.[1];
    return causes && `Likely causes: ${causes}.`;
}


/***/ }),

/***/ 87518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ signHash),
/* harmony export */   n: () => (/* binding */ readMyPolicies)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(77934);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3267);
/* harmony import */ var _request_status_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(94601);



/** @internal */
async function signHash(api, request) {
    const reply = await api.json({
        what: 'Signing the hash',
        method: 'POST',
        path: 'SigningRequests/SignHash',
        json: request,
        asBuildSystem: true,
        whereToLook: 'Look in the list of signing requests on the SignPath site before running this again.',
    }, valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        signingRequestId: _request_status_js__WEBPACK_IMPORTED_MODULE_1__/* .REQUEST_ID */ .A,
        webLink: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
        hashSigningResult: valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signature: valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .base64 */ .K39()) }),
    }));
    const { signingRequestId, webLink, hashSigningResult } = reply;
    return { signingRequestId, webLink: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .webLinkFrom */ .$$)(webLink), ...hashSigningResult };
}
/** @internal */
async function readMyPolicies(api, query = {}) {
    const text = valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
    const policy = valibot__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
        projectSlug: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        signingPolicySlug: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        keyType: text,
        certificateBytes: text,
        publicKeyBytes: text,
    });
    const reply = await api.json({ what: "Reading the token's signing policies", path: 'Cryptoki/MySigningPolicies', query }, valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ signingPolicies: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(policy) }));
    return reply.signingPolicies;
}


/***/ }),

/***/ 68476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ explainProblem),
/* harmony export */   W: () => (/* binding */ describeStatus)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(37067);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(26067);
/* harmony import */ var _http_reply_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(21277);



const LONGEST_TEXT = 2000;
/** Request fields, and the inputs that fill them. */
const INPUTS = [
    [/signing ?policy/i, 'signing-policy-slug'],
    [/artifact ?configuration/i, 'artifact-configuration-slug'],
    [/project/i, 'project-slug'],
    [/parameter/i, 'parameters'],
    [/description/i, 'description'],
    [/originalSigningRequest/i, 'resubmit-request-id'],
    [/retrievalLink/i, 'artifact-url and artifact-sha256'],
    [/organization/i, 'organization-id'],
    [/origin|branch/i, "the policy's origin rules and trusted-build-system-token"],
];
const STATUS_HINTS = {
    401: 'Check api-token: it may be mistyped, regenerated, or from another organization.',
    403: "Check that api-token's user is a submitter of the signing policy, that organization-id is right, that the trusted build system is linked to the project, and that the subscription has this feature.",
    404: 'Check organization-id, api-url, and the slug or id that was given.',
    410: 'The service no longer keeps this artifact. Sign the files again.',
    413: 'The server, or a proxy before it, takes no upload of this size.',
};
function describeStatus(status) {
    return `HTTP ${status} ${node_http__WEBPACK_IMPORTED_MODULE_0__.STATUS_CODES[status] ?? ''}`.trim();
}
/** An error answer in the service's own words, with the input that is likely at fault. */
function explainProblem(status, text) {
    const json = (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    const { detail, title, errors, traceId } = (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(json) ? json : {};
    const fields = Object.entries((0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(errors) ? errors : {});
    const statements = [
        detail,
        ...fields.map(([field, messages]) => {
            const said = [messages].flat().filter((message) => typeof message === 'string');
            return `${field ? `${field}: ` : ''}${said.join(' ')}`;
        }),
    ].filter((statement) => typeof statement === 'string' && statement);
    const plain = (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(json) ? title : (json ?? ((0,_http_reply_js__WEBPACK_IMPORTED_MODULE_1__/* .isWebPage */ .AA)(text) ? '' : text));
    const words = statements.join(' ') || (typeof plain === 'string' ? plain.trim() : '');
    const trace = typeof traceId === 'string' ? ` (traceId ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(traceId, 100)})` : '';
    return {
        reason: `${describeStatus(status)}${words ? `: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(words, LONGEST_TEXT)}` : ''}${trace}`,
        hint: hintFor(status, words, fields.map(([field]) => field)),
        mayHaveActed: /"signingRequestId"\s*:\s*"[^"]*[^0"-]/.test(text),
    };
}
function hintFor(status, words, fields) {
    if (/quota/i.test(words) && /exceeded/i.test(words)) {
        return "The organization's yearly quota is used up. Ask SignPath to raise it, or wait for the next period.";
    }
    if (status !== 400)
        return STATUS_HINTS[status];
    const inputs = [...fields, words].map((clue) => INPUTS.find(([field]) => field.test(clue))?.[1]);
    const named = new Set((fields.length > 0 && inputs[0] ? inputs.slice(0, -1) : inputs).filter(Boolean));
    return named.size > 0 ? `Check ${[...named].join(' and ')}.` : undefined;
}


/***/ }),

/***/ 94601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REQUEST_ID),
/* harmony export */   S: () => (/* binding */ STATUS_REPLY)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(77934);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3267);


/** @internal An id from the service, which goes into paths, outputs and logs. */
const REQUEST_ID = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^[\w-]{1,100}$/));
/** @internal The answer of Status, from the REST API or the connector. */
const STATUS_REPLY = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(500)),
    isFinalStatus: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    workflowStatus: valibot__WEBPACK_IMPORTED_MODULE_1__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxLength */ .Ru6(500))), undefined),
    webLink: valibot__WEBPACK_IMPORTED_MODULE_1__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), undefined),
    hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: valibot__WEBPACK_IMPORTED_MODULE_1__/* .fallback */ .NpB(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()), undefined),
}), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(({ status, workflowStatus, isFinalStatus, ...reply }) => ({
    status,
    workflowStatus,
    isFinalStatus,
    webLink: (0,_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .webLinkFrom */ .$$)(reply.webLink),
    waitsForUpload: !isFinalStatus && [status, workflowStatus].includes('WaitingForArtifactUpload'),
    hasFetchedArtifact: reply.hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval,
})));


/***/ }),

/***/ 67976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ LOOK_ON_SITE),
/* harmony export */   PM: () => (/* binding */ certificateFiles),
/* harmony export */   km: () => (/* binding */ readXml),
/* harmony export */   sH: () => (/* binding */ postState),
/* harmony export */   tg: () => (/* binding */ activation),
/* harmony export */   u0: () => (/* binding */ readDocument),
/* harmony export */   yn: () => (/* binding */ postOnce)
/* harmony export */ });
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(12998);
/* harmony import */ var _http_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(66221);
/* harmony import */ var _http_reply_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(21277);



/** @internal */
const LOOK_ON_SITE = 'Look on the SignPath site before trying again.';
/** @internal A POST that must not happen twice, such as one that creates something. */
function postOnce(api, what, path, json) {
    return api.run({ what, method: 'POST', path, json, whereToLook: LOOK_ON_SITE });
}
/** @internal A POST that sets a state, and so does no harm when it is repeated. */
function postState(api, what, path, json) {
    return api.run({ what, method: 'POST', path, json, repeatable: true });
}
/** @internal */
function activation(api, noun, pathOf) {
    return {
        activate: (...key) => postState(api, `Activating the ${noun}`, `${pathOf(...key)}/Activate`),
        deactivate: (...key) => postState(api, `Deactivating the ${noun}`, `${pathOf(...key)}/Deactivate`),
    };
}
/** @internal A small file. A proxy's or a login page must not pass for it. */
function readDocument(api, what, path, accept) {
    return api.send({ what, path, accept }, async (reply) => {
        const bytes = await (0,_http_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .readBytes */ .io)(reply);
        if (bytes.length > 0 && !(0,_http_reply_js__WEBPACK_IMPORTED_MODULE_2__/* .isWebPage */ .AA)(bytes.toString('utf8', 0, 256)))
            return bytes;
        throw new _http_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('malformed', `the answer is ${bytes.length > 0 ? 'a web page' : 'empty'}`);
    });
}
/** @internal */
async function readXml(api, what, path) {
    return (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeXml */ .y6)(await readDocument(api, what, path, 'application/xml'));
}
/** @internal Certificates, policies and requests all offer the same three files. */
function certificateFiles(api, owner) {
    const accept = (der, format) => format && (format === 'pem' ? 'application/x-pem-file' : der);
    const path = `${owner}/X509Certificate`;
    return {
        x509: (format) => readDocument(api, 'Reading the certificate', path, accept('application/pkix-cert', format)),
        chain: (format) => readDocument(api, 'Reading the certificate chain', `${path}/Chain`, accept('application/x-pkcs7-certificates', format)),
        gpg: () => readDocument(api, 'Reading the GPG key', `${owner}/GpgPublicKey`),
    };
}


/***/ }),

/***/ 54881:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  YB: () => (/* binding */ LOOK_FOR_REQUEST),
  Wk: () => (/* binding */ artifactUrl),
  UL: () => (/* binding */ cancelRequest),
  bk: () => (/* binding */ downloadArtifact),
  rk: () => (/* binding */ readStatus),
  pG: () => (/* binding */ readWebLink),
  OW: () => (/* binding */ resubmit),
  nq: () => (/* binding */ submitWithArtifact),
  Rc: () => (/* binding */ submitWithLink),
  vd: () => (/* binding */ submitWithoutArtifact),
  mz: () => (/* binding */ uploadArtifact)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(77934);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/http/address.js
var address = __nccwpck_require__(21601);
// EXTERNAL MODULE: ./build/http/fault.js
var fault = __nccwpck_require__(66221);
// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __nccwpck_require__(3267);
// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __nccwpck_require__(98917);
// EXTERNAL MODULE: ./build/api/request-status.js
var request_status = __nccwpck_require__(94601);
// EXTERNAL MODULE: ./build/http/body.js
var body = __nccwpck_require__(25621);
;// CONCATENATED MODULE: ./build/api/submission.js

/** @internal */
function formFields(fields) {
    return Object.entries(fields).map(([name, value]) => ({ name, value }));
}
/** @internal */
function submissionForm(submission) {
    const { origin, parameters = {} } = submission;
    return [
        ...formFields({
            projectSlug: submission.projectSlug,
            signingPolicySlug: submission.signingPolicySlug,
            artifactConfigurationSlug: submission.artifactConfigurationSlug,
            description: submission.description,
            cancellationTimeoutInSeconds: submission.cancellationTimeoutInSeconds,
        }),
        ...Object.entries(parameters).map(([name, value]) => ({ name: `parameters.${name}`, value })),
        ...(origin ? originForm(origin) : []),
    ];
}
function originForm(origin) {
    const parts = formFields({
        'origin.repositoryData.sourceControlManagementType': 'git',
        'origin.repositoryData.url': origin.repositoryUrl,
        'origin.repositoryData.branchName': origin.branch,
        'origin.repositoryData.commitId': origin.commit,
        'origin.repositoryData.webUrl': origin.repositoryWebUrl,
        'origin.repositoryData.commitWebUrl': origin.commitWebUrl,
        'origin.repositoryData.isPublicRepository': origin.isPublicRepository,
        'origin.buildData.url': origin.buildUrl,
    });
    if (!origin.buildSettings)
        return parts;
    const { fileName, content } = origin.buildSettings;
    const name = 'origin.buildData.buildSettingsFile';
    return [...parts, { name, fileName, body: (0,body/* bytesBody */.EB)(content) }];
}

;// CONCATENATED MODULE: ./build/api/signing-routes.js









/** @internal */
const LOOK_FOR_REQUEST = 'Look in the list of signing requests on the SignPath site before running this again. If the request is there, collect it with signing-request-id.';
function creating(name, submission, parts) {
    return {
        what: 'Submitting the signing request',
        method: 'POST',
        path: `SigningRequests/${name}`,
        form: [...submissionForm(submission), ...parts],
        asBuildSystem: true,
        whereToLook: LOOK_FOR_REQUEST,
    };
}
/** The id is in the body or, for some routes only, at the end of `Location`. */
async function readCreated(reply) {
    const inLocation = new RegExp(`/SigningRequests/(${addresses/* UUID_PATTERN */.JJ})/?(?:\\?|$)`, 'i').exec(reply.headers.location ?? '')?.[1];
    const text = await (0,http_reply/* readText */.yR)(reply).catch((error) => {
        if (inLocation)
            return '';
        throw error;
    });
    const { signingRequestId, webLink } = ((0,http_reply/* parseJson */.qF)(text) ?? {});
    const id = dist.is(request_status/* REQUEST_ID */.A, signingRequestId) ? signingRequestId : inLocation;
    if (!id)
        throw new fault/* Fault */.vC('malformed', 'the answer names no signing request');
    return { signingRequestId: id, webLink: (0,addresses/* webLinkFrom */.$$)(typeof webLink === 'string' ? webLink : '') };
}
/** @internal */
function submitWithArtifact(api, submission, fileName, body) {
    const call = creating('SubmitWithArtifact', submission, [{ name: 'artifact', fileName, body }]);
    return api.send({ ...call, transfer: { direction: 'upload', name: fileName } }, readCreated);
}
/** @internal Safe to repeat: a request that never gets its upload signs nothing. */
async function submitWithoutArtifact(api, submission, artifact) {
    const metadata = formFields({
        'unsignedArtifactMetadata.fileName': artifact.fileName,
        'unsignedArtifactMetadata.sha256Hash': artifact.sha256Hash,
    });
    const link = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* nonEmpty */.hq(), dist/* transform */.pdi((text) => (0,address/* parseUrl */.Dl)(text, api.root)?.href), dist/* string */.YjP());
    const created = await api.json({ ...creating('SubmitWithoutArtifact', submission, metadata), repeatable: true }, dist/* object */.Ikc({ signingRequestId: request_status/* REQUEST_ID */.A, webLink: dist/* nullish */.cl6(dist/* string */.YjP()), uploadLink: link }));
    return { ...created, webLink: (0,addresses/* webLinkFrom */.$$)(created.webLink) };
}
/** @internal What a second upload does is unknown, so one is sent only while Status asks for it. */
async function uploadArtifact(api, request, fileName, body) {
    let repeated = false;
    const hasArrived = async () => !(await readStatus(api, request.signingRequestId)).waitsForUpload;
    try {
        await api.send({
            what: `Uploading ${fileName}`,
            method: 'POST',
            path: new URL(request.uploadLink),
            body,
            repeatable: true,
            transfer: { direction: 'upload', name: fileName },
        }, async (reply) => {
            if ((0,http_reply/* isWebPage */.AA)(await (0,http_reply/* readText */.yR)(reply)))
                throw new fault/* Fault */.vC('malformed', 'the answer is a web page');
        }, async () => {
            repeated = true;
            return (await hasArrived()) ? { result: undefined } : undefined;
        });
    }
    catch (error) {
        // An earlier upload can land between Status and the next one, which is then refused.
        const mayHaveLanded = error instanceof errors/* SignstepError */.C_ && error.code === 'refused';
        if (!(mayHaveLanded && repeated && (await hasArrived())))
            throw error;
    }
}
/** @internal */
function submitWithLink(api, submission, link) {
    const fields = formFields({
        'artifactRetrievalLink.url': link.url,
        'artifactRetrievalLink.fileName': link.fileName,
        'artifactRetrievalLink.sha256Hash': link.sha256Hash,
    });
    const headers = Object.entries(link.httpHeaders ?? {}).flatMap(([key, value], index) => [
        { name: `artifactRetrievalLink.httpHeaders[${index}].key`, value: key },
        { name: `artifactRetrievalLink.httpHeaders[${index}].value`, value },
    ]);
    const call = creating('SubmitWithArtifactRetrievalLink', submission, [...fields, ...headers]);
    return api.send(call, readCreated);
}
/** @internal The service's documents disagree on the encoding, so both are tried. */
async function resubmit(api, fields) {
    const call = {
        what: 'Resubmitting the signing request',
        method: 'POST',
        path: 'SigningRequests/Resubmit',
        asBuildSystem: true,
        whereToLook: LOOK_FOR_REQUEST,
    };
    try {
        return await api.send({ ...call, json: fields }, readCreated);
    }
    catch (error) {
        if ((0,errors/* httpStatusOf */.s_)(error) !== 415)
            throw error;
        return api.send({ ...call, form: formFields({ ...fields }) }, readCreated);
    }
}
/** @internal */
function readStatus(api, id) {
    return api.json({ what: 'Reading the status', path: (0,connection/* route */.w) `SigningRequests/${id}/Status` }, request_status/* STATUS_REPLY */.S);
}
/** @internal */
function downloadArtifact(api, id, which, target) {
    const what = `Downloading the ${which.toLowerCase()} artifact`;
    return api.download({ what, path: artifactUrl(api, id, which) }, target);
}
/** @internal */
function artifactUrl(api, id, which) {
    return api.url({ path: (0,connection/* route */.w) `SigningRequests/${id}/${which}Artifact` });
}
/** @internal */
function cancelRequest(api, id) {
    const path = (0,connection/* route */.w) `SigningRequests/${id}/Cancel`;
    return api.run({ what: 'Cancelling the request', method: 'POST', path, repeatable: true });
}
/** @internal Status and Resubmit do not give the request's page. */
async function readWebLink(api, id) {
    const call = { what: 'Reading the signing request', path: (0,connection/* route */.w) `SigningRequests/${id}` };
    return (0,addresses/* webLinkFrom */.$$)((await api.json(call, dist/* object */.Ikc({ webLink: dist/* string */.YjP() }))).webLink);
}


/***/ }),

/***/ 90802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   z: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(51455);

const CHUNK_BYTES = 1024 * 1024;
/**
 * Reads a file from `start` up to `end`, one chunk ahead of the consumer. Two buffers take turns,
 * so memory stays flat, and a chunk is valid only until the next one is asked for.
 */
async function* readChunks(path, start = 0, end = Infinity) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    const size = Math.min(CHUNK_BYTES, Math.max(end - start, 0));
    let current = Buffer.allocUnsafe(size);
    let spare = Buffer.allocUnsafe(size);
    let position = start;
    const readInto = (buffer) => {
        const read = file.read(buffer, 0, Math.min(size, end - position), position);
        // The failure is thrown where the read is awaited, which can be after it has happened.
        read.catch(() => undefined);
        return read;
    };
    try {
        for (let next = readInto(current);; [current, spare] = [spare, current]) {
            const { bytesRead } = await next;
            if (bytesRead === 0)
                return;
            position += bytesRead;
            next = readInto(spare);
            yield current.subarray(0, bytesRead);
        }
    }
    finally {
        await file.close();
    }
}


/***/ }),

/***/ 35789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ checkpoint),
/* harmony export */   OE: () => (/* binding */ endStage),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   af: () => (/* binding */ alsoStoppedBy),
/* harmony export */   ay: () => (/* binding */ timed),
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   q6: () => (/* binding */ createContext)
/* harmony export */ });
/* unused harmony export LONGEST_TIMER_MS */
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(78474);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(58500);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62807);



/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const systemClock = {
    now: () => performance.now(),
    async sleep(ms, signal) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => {
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .abortedError */ .ip)();
        });
    },
    timeout(ms) {
        // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 collects it before it fires.
        const controller = new AbortController();
        setTimeout(() => controller.abort(), Math.min(ms, LONGEST_TIMER_MS)).unref();
        return controller.signal;
    },
    random: Math.random,
};
function createContext(signal = new AbortController().signal, emit = () => undefined) {
    return { signal: manyMayHear([signal]), clock: systemClock, emit };
}
function log(context, level, message) {
    context.emit({ type: 'log', level, message });
}
async function timed(context, stage, work) {
    const startedAt = context.clock.now();
    try {
        return await work();
    }
    finally {
        endStage(context, stage, startedAt);
    }
}
function endStage(context, stage, startedAt) {
    context.emit({ type: 'stage', stage, startedAt, endedAt: context.clock.now() });
}
/** For long loops of synchronous work: now and then lets signals and timers be heard. */
async function checkpoint(count, signal) {
    if (count % 128 === 127)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)();
    (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
}
/** The same context, which also stops when `signal` aborts. */
function alsoStoppedBy(context, signal) {
    return { ...context, signal: manyMayHear([context.signal, signal]) };
}
/** Node prints a warning at the eleventh listener, which eight requests at a time can reach. */
function manyMayHear(signals) {
    const signal = AbortSignal.any(signals);
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    return signal;
}


/***/ }),

/***/ 62807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ SignstepError),
/* harmony export */   Nr: () => (/* binding */ toSignstepError),
/* harmony export */   Te: () => (/* binding */ throwIfAborted),
/* harmony export */   Uc: () => (/* binding */ describeError),
/* harmony export */   a4: () => (/* binding */ changedWhileRead),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   hG: () => (/* binding */ addHint),
/* harmony export */   ip: () => (/* binding */ abortedError),
/* harmony export */   s_: () => (/* binding */ httpStatusOf),
/* harmony export */   xU: () => (/* binding */ systemCode)
/* harmony export */ });
/** The one kind of error that signstep throws. */
class SignstepError extends Error {
    name = 'SignstepError';
    code;
    /** What to do about it. */
    hint;
    requestId;
    httpStatus;
    constructor(code, message, details = {}) {
        super(message, details.cause === undefined ? undefined : { cause: details.cause });
        this.code = code;
        this.hint = details.hint;
        this.requestId = details.requestId;
        this.httpStatus = details.httpStatus;
    }
}
/** @internal */
function addHint(error, hint) {
    error.hint = error.hint ? `${error.hint}\n${hint}` : hint;
    return error;
}
/** @internal The `code` of one of Node's errors. These are not always `instanceof Error`. */
function systemCode(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}
/** @internal */
function httpStatusOf(error) {
    return error instanceof SignstepError ? error.httpStatus : undefined;
}
/** @internal */
function messageOf(error) {
    const message = error?.message;
    return typeof message === 'string' && message ? message : (systemCode(error) ?? String(error));
}
const NO_ACCESS = 'Make the file and its folder writable, and close programs that hold it open.';
const FILE_SYSTEM_HINTS = {
    ENOSPC: 'The disk is full. Free some space.',
    EDQUOT: 'The disk quota is used up. Free some space.',
    EFBIG: 'The file is larger than this disk or process allows.',
    EROFS: 'The disk is read-only. Set output-artifact-directory to a folder that can be written.',
    EACCES: NO_ACCESS,
    EPERM: NO_ACCESS,
    EBUSY: NO_ACCESS,
};
/** @internal Gives any thrown value a code, and a hint where one is known. */
function toSignstepError(error) {
    if (error instanceof SignstepError)
        return error;
    const { name, syscall } = (error ?? {});
    if (name === 'AbortError')
        return abortedError();
    if (syscall === undefined)
        return new SignstepError('internal', messageOf(error), { cause: error });
    return new SignstepError('file-system', messageOf(error), {
        hint: FILE_SYSTEM_HINTS[systemCode(error) ?? ''],
        cause: error,
    });
}
/** @internal */
function abortedError() {
    return new SignstepError('aborted', 'Stopped before the work was done.');
}
/** @internal */
function throwIfAborted(signal) {
    if (signal?.aborted)
        throw abortedError();
}
/** @internal The message with its hint, as the front ends show it. */
function describeError(error) {
    const { message, hint } = toSignstepError(error);
    return hint ? `${message}\n${hint}` : message;
}
/** @internal */
function changedWhileRead(subject) {
    return new SignstepError('file-system', `${subject} changed while it was being signed.`, {
        hint: 'Let the build finish writing its files before signing them.',
    });
}


/***/ }),

/***/ 9641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ noteGarbage),
/* harmony export */   _: () => (/* binding */ collectGarbageWith)
/* harmony export */ });
// Node gives each piece of a download or of an unpacked entry a new buffer, and V8 lets some 80 MB
// of them pile up. Collecting sooner halves the peak, and reusing the memory is faster too.
const FIRST_AFTER_BYTES = 16 * 1024 ** 2;
const EVERY_BYTES = 4 * 1024 ** 2;
let collect;
let bytesUntilNext = FIRST_AFTER_BYTES;
/** For a front end that has the process to itself. The library leaves its host's collector alone. */
function collectGarbageWith(collector) {
    collect = collector;
}
function noteGarbage(bytes) {
    bytesUntilNext -= bytes;
    if (bytesUntilNext > 0)
        return;
    bytesUntilNext = EVERY_BYTES;
    collect?.();
}


/***/ }),

/***/ 40332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ grownLimit),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   qS: () => (/* binding */ checkArtifactSize)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62807);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(32735);


/** Every limit that signstep enforces. docs/limits.md states them for users. */
const LIMITS = {
    // The service's own. It says "4 GB", which is read here in its larger sense.
    artifactBytes: 4 * 1024 ** 3,
    parameters: 20,
    nameLength: 100,
    textLength: 5000,
    cancellationSeconds: 31_536_000,
    files: 100_000,
    replyBytes: 16 * 1024 ** 2,
    /** A result may be this many times what was sent, plus the two allowances. */
    growthFactor: 4,
    /** The same where what was sent is not known, measured against the size of the download. */
    unpackFactor: 200,
    growthAllowanceBytes: 64 * 1024 ** 2,
    /** A signature with its chain and timestamp can dwarf a small file. */
    growthPerFileBytes: 32 * 1024,
    concurrentRequests: 8,
};
/** The most that signing can make of `sent`. */
function grownLimit(sent) {
    const grown = (0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .c)(sent, ({ size }) => size * LIMITS.growthFactor + LIMITS.growthPerFileBytes);
    return grown + LIMITS.growthAllowanceBytes;
}
function checkArtifactSize(subject, bytes) {
    if (bytes <= LIMITS.artifactBytes)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_('limit', `${subject} is over the service's limit of 4 GB.`, {
        hint: 'Send less in one request: select fewer files, set archive: false, or use mode: hash.',
    });
}


/***/ }),

/***/ 32735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   c: () => (/* binding */ sum)
/* harmony export */ });
function sum(items, amount) {
    return items.reduce((total, item) => total + amount(item), 0);
}
function groupBy(items, key) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(key(item));
        if (group)
            group.push(item);
        else
            groups.set(key(item), [item]);
    }
    return groups;
}


/***/ }),

/***/ 3506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ mapConcurrently)
/* harmony export */ });
/**
 * Maps `items` with at most `limit` at work. The first failure aborts the signal that `work` gets
 * and starts nothing new; it is thrown once all that was running has settled.
 */
async function mapConcurrently(items, limit, work) {
    const results = [];
    const failures = [];
    const controller = new AbortController();
    const queue = items.entries();
    async function worker() {
        for (const [index, item] of queue) {
            if (failures.length > 0)
                return;
            try {
                results[index] = await work(item, index, controller.signal);
            }
            catch (error) {
                failures.push(error);
                controller.abort();
            }
        }
    }
    await Promise.all(Array.from({ length: Math.min(limit, items.length) }, worker));
    if (failures.length > 0)
        throw failures[0];
    return results;
}


/***/ }),

/***/ 12998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ct: () => (/* binding */ applyEdits),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   y6: () => (/* binding */ decodeXml)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);

function decodeText(bytes) {
    const [first, second] = bytes;
    const isWide = bytes.length % 2 === 0 && bytes.length > 0;
    const bigEndian = isWide && (first === 0 || (first === 0xfe && second === 0xff));
    const littleEndian = isWide && (second === 0 || (first === 0xff && second === 0xfe));
    // Latin-1 keeps every byte of any other code page.
    const narrow = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    const encoding = bigEndian || littleEndian ? 'utf16le' : narrow;
    const inOrder = (raw) => (bigEndian ? Buffer.from(raw).swap16() : raw);
    const whole = inOrder(bytes).toString(encoding);
    const mark = /^\ufeff*/.exec(whole)?.[0] ?? '';
    return {
        text: whole.slice(mark.length),
        encode: (text) => inOrder(Buffer.from(mark + text, encoding)),
    };
}
function applyEdits(text, edits) {
    let result = '';
    let position = 0;
    for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
        result += text.slice(position, edit.start) + edit.text;
        position = edit.start + edit.length;
    }
    return result + text.slice(position);
}
/** The text of an XML document, in whatever encoding it was saved. */
function decodeXml(bytes) {
    const [first, second] = bytes;
    if (first === 0xff || second === 0)
        return new TextDecoder('utf-16le').decode(bytes);
    if (first === 0xfe || first === 0)
        return new TextDecoder('utf-16be').decode(bytes);
    try {
        // Before the declared encoding, which editors leave as it was when they save in another.
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        const start = new TextDecoder().decode(bytes.subarray(0, 200));
        const declared = /encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(start)?.[1];
        return new TextDecoder(declared ?? 'windows-1252').decode(bytes);
    }
}


/***/ }),

/***/ 26067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ formatCount),
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Vg: () => (/* binding */ escapeCharacter),
/* harmony export */   Zv: () => (/* binding */ listNames),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   gr: () => (/* binding */ decodePercent),
/* harmony export */   i4: () => (/* binding */ listLines),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   uw: () => (/* binding */ asPlainText),
/* harmony export */   x6: () => (/* binding */ publicUrl),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];
function formatBytes(bytes) {
    const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), BYTE_UNITS.length - 1);
    return power === 0
        ? `${bytes} B`
        : `${(bytes / 1000 ** power).toFixed(1)} ${BYTE_UNITS[power] ?? ''}`;
}
function formatDuration(ms) {
    if (ms > 0 && ms < 100)
        return `${Math.ceil(ms)} ms`;
    const seconds = Math.round(ms / 100) / 10;
    if (seconds < 120)
        return `${seconds} s`;
    const minutes = Math.round(seconds / 6) / 10;
    return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 6) / 10} h`;
}
function formatCount(count) {
    // Not toLocaleString, whose first call costs 10 ms of start-up.
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function plural(count, noun) {
    return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Names joined by commas, cut short so that a message stays readable. */
function listNames(names, most = 20) {
    const rest = names.length - most;
    return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${formatCount(rest)} more` : '');
}
/** Sentences, a line each, cut short in the same way. */
function listLines(lines, most = 20) {
    const rest = lines.length - most;
    return [...lines.slice(0, most), ...(rest > 0 ? [`And ${formatCount(rest)} more.`] : [])].join('\n');
}
function shorten(text, most) {
    return text.length > most ? `${text.slice(0, most)}…` : text;
}
/** An address without its credentials, query and fragment, any of which can be a secret. */
function publicUrl(url) {
    return url.origin + url.pathname;
}
/** Replaces each secret, also where it was echoed in a URL or in JSON. */
function redact(text, secrets) {
    return secrets
        .filter((secret) => secret.length >= 4)
        .flatMap((secret) => [secret, encodeURIComponent(secret), secret.replaceAll('+', '\\u002B')])
        .sort((a, b) => b.length - a.length)
        .reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}
/** Shows control characters other than line feeds and tabs, so that they cannot drive a terminal. */
function printable(text) {
    return text
        .replaceAll('\r\n', '\n')
        .replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeCharacter);
}
/** GitHub's runner obeys `::` at the start of a line, and `##[` anywhere in one. */
function asPlainText(text) {
    return printable(text)
        .replace(/^(?=[^\S\n]*::)/gm, '| ')
        .replaceAll('##[', '## [');
}
function escapeCharacter(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
/** Unlike decodeURIComponent, it leaves a stray `%` as it is. */
function decodePercent(text) {
    return text.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}


/***/ }),

/***/ 16880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ir: () => (/* binding */ apiOf),
  e4: () => (/* binding */ gatewayOf),
  J_: () => (/* binding */ onRoute),
  CS: () => (/* binding */ requireApi)
});

// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __nccwpck_require__(98917);
// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/http/address.js
var address = __nccwpck_require__(21601);
// EXTERNAL MODULE: ./build/http/body.js
var http_body = __nccwpck_require__(25621);
// EXTERNAL MODULE: ./build/http/download.js
var download = __nccwpck_require__(57561);
// EXTERNAL MODULE: ./build/http/endpoint.js + 3 modules
var endpoint = __nccwpck_require__(39927);
// EXTERNAL MODULE: ./build/http/fault.js
var fault = __nccwpck_require__(66221);
// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/api/connector-causes.js
var connector_causes = __nccwpck_require__(7769);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(77934);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __nccwpck_require__(3267);
// EXTERNAL MODULE: ./build/api/request-status.js
var request_status = __nccwpck_require__(94601);
;// CONCATENATED MODULE: ./build/api/connector-reply.js





const MOST_LINES = 200;
const LONGEST_LINE = 5000;
const LEVELS = new Map([
    ['debug', 'debug'],
    ['warning', 'warning'],
    ['error', 'error'],
]);
const connector_reply_text = dist/* fallback */.NpB(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi((value) => (0,core_text/* shorten */.ml)(value.trim(), LONGEST_LINE))), '');
const listOf = (item) => dist/* fallback */.NpB(dist/* array */.YOg(item), []);
const REPLY = dist/* object */.Ikc({
    // A refusal can carry the empty GUID.
    signingRequestId: dist/* fallback */.NpB(dist/* optional */.lqM(dist/* pipe */.FsL(request_status/* REQUEST_ID */.A, dist/* regex */.yGV(/[^0-]/))), undefined),
    signingRequestUrl: connector_reply_text,
    error: connector_reply_text,
    validationResult: dist/* fallback */.NpB(dist/* object */.Ikc({ errors: listOf(dist/* object */.Ikc({ error: connector_reply_text, howToFix: connector_reply_text })) }), { errors: [] }),
    logs: listOf(dist/* object */.Ikc({ level: connector_reply_text, message: connector_reply_text })),
});
/** Reads what it can of an answer, which may be anything. */
function readConnectorReply(body) {
    const parsed = dist/* safeParse */.xLC(REPLY, (0,http_reply/* parseJson */.qF)(body));
    const reply = parsed.success ? parsed.output : dist/* parse */.qgA(REPLY, {});
    const violations = reply.validationResult.errors.map(({ error, howToFix }) => howToFix ? `${error} How to fix: ${howToFix}` : error || 'A check of the build failed.');
    return {
        signingRequestId: reply.signingRequestId,
        webLink: (0,addresses/* webLinkFrom */.$$)(reply.signingRequestUrl),
        objections: [reply.error, ...violations].filter(Boolean).slice(0, MOST_LINES),
        logs: reply.logs
            .filter(({ message }) => message)
            .slice(0, MOST_LINES)
            .map(({ level, message }) => ({ level: LEVELS.get(level.toLowerCase()) ?? 'info', message })),
    };
}

// EXTERNAL MODULE: ./build/api/problem.js
var problem = __nccwpck_require__(68476);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __nccwpck_require__(54881);
;// CONCATENATED MODULE: ./build/api/connector.js













const NOT_A_CONNECTOR = 'connector-url does not seem to point at a SignPath connector. The address of the REST API belongs in api-url.';
/** The vendor's hosted connector for GitHub Actions. */
class Connector {
    access;
    endpoint;
    hasSubmitted = false;
    constructor(access) {
        this.access = access;
        const { url, apiToken, githubToken, retryMs } = access;
        const secrets = [apiToken, githubToken];
        this.endpoint = new endpoint/* Endpoint */.y({
            url,
            urlInput: 'connector-url',
            token: apiToken,
            secrets,
            retryMs,
        });
    }
    submit(submission, artifact, context) {
        const body = (0,http_body/* jsonBody */.J9)({
            artifactId: artifact.artifactId,
            gitHubWorkflowRunId: artifact.runId,
            gitHubRepository: artifact.repository,
            gitHubToken: this.access.githubToken,
            signPathProjectSlug: submission.projectSlug,
            signPathSigningPolicySlug: submission.signingPolicySlug,
            signPathArtifactConfigurationSlug: submission.artifactConfigurationSlug,
            parameters: Object.entries(submission.parameters ?? {}).map(([name, value]) => ({
                name,
                value,
            })),
        });
        const explain = (status, text) => {
            const refusal = this.explain(status, text, context);
            const hasNoSuchRoute = [404, 405].includes(status) && !readConnectorReply(text).objections.length;
            return hasNoSuchRoute ? { ...refusal, hint: NOT_A_CONNECTOR } : refusal;
        };
        return this.endpoint.send({
            what: 'Submitting the signing request',
            method: 'POST',
            url: this.url(''),
            body,
            repeatable: false,
            whereToLook: signing_routes/* LOOK_FOR_REQUEST */.YB,
            read: (reply) => this.readCreated(reply, context),
            explain,
        }, context);
    }
    status(id, context) {
        const read = (reply) => (0,http_reply/* readJson */.Vh)(reply, request_status/* STATUS_REPLY */.S);
        return this.get({ what: 'Reading the status', url: this.url((0,connection/* route */.w) `/${id}/Status`), read }, context);
    }
    download(id, target, context) {
        return this.get({
            what: 'Downloading the signed artifact',
            url: this.downloadUrl(id),
            transfer: { direction: 'download', name: target.name, stallMs: target.stallMs },
            read: (reply) => (0,download/* saveReply */.A)(reply, target),
        }, context);
    }
    downloadUrl(id) {
        return this.url((0,connection/* route */.w) `/${id}/SignedArtifact`);
    }
    url(path) {
        const { url, organizationId } = this.access;
        return (0,address/* appendPath */.mR)(url, `${(0,connection/* route */.w) `${organizationId}/SigningRequests`}${path}?api-version=1.0`);
    }
    get(call, context) {
        const explain = (status, text) => this.explain(status, text, context);
        return this.endpoint.send({ ...call, method: 'GET', repeatable: true, explain }, context);
    }
    async readCreated(reply, context) {
        const { signingRequestId, webLink, objections } = this.relay(await (0,http_reply/* readText */.yR)(reply), context);
        if (objections.length > 0) {
            const hint = signingRequestId && `It also names the request ${webLink ?? signingRequestId}.`;
            throw new fault/* Fault */.vC('lasting', objections.join('\n'), { status: reply.status, hint });
        }
        this.hasSubmitted ||= signingRequestId !== undefined;
        if (signingRequestId)
            return { signingRequestId, webLink };
        throw new fault/* Fault */.vC('malformed', 'the answer names no signing request', { hint: NOT_A_CONNECTOR });
    }
    explain(status, text, context) {
        const { objections, signingRequestId } = this.relay(text, context);
        const refusal = objections.length > 0
            ? { reason: `${(0,problem/* describeStatus */.W)(status)}: ${objections.join('\n')}` }
            : (0,problem/* explainProblem */.F)(status, this.endpoint.redact(text));
        // It answers 503 to some mistakes that no waiting will mend. A submit that worked rules them out.
        const lasting = !this.hasSubmitted && (0,connector_causes/* likelyCauses */.Z)(refusal.reason) !== undefined;
        return { ...refusal, lasting, mayHaveActed: signingRequestId !== undefined };
    }
    relay(text, context) {
        const reply = readConnectorReply(text);
        for (const { level, message } of reply.logs) {
            (0,core_context/* log */.Rm)(context, level, `Connector: ${this.endpoint.redact(message)}`);
        }
        return reply;
    }
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __nccwpck_require__(40332);
// EXTERNAL MODULE: ./build/files/content.js
var content = __nccwpck_require__(31173);
// EXTERNAL MODULE: ./build/files/zip/writer.js
var writer = __nccwpck_require__(43409);
;// CONCATENATED MODULE: ./build/signing/gateways/api.js









/** How a server says that it has no such route. */
const NO_SUCH_ROUTE = [404, 405, 501];
function apiGateway(api, artifacts) {
    const submit = async (unsigned, submitter) => {
        const { scratch, context } = submitter;
        switch (unsigned.kind) {
            case 'file': {
                const { file } = unsigned;
                const sha256 = await (0,core_context/* timed */.ay)(context, 'prepare', () => (0,content/* sha256Of */.Bj)(file, context.signal));
                return upload(api, { ...file, name: external_node_path_.basename(file.path), sha256 }, submitter);
            }
            case 'tree': {
                const { files, zipName } = unsigned;
                const zip = await (0,core_context/* timed */.ay)(context, 'prepare', () => (0,writer/* writeZip */.z)(files, scratch.next(), context.signal));
                (0,core_context/* log */.Rm)(context, 'info', `Packed ${(0,core_text/* plural */.LS)(files.length, 'file')} as ${zipName} (${(0,core_text/* formatBytes */.z3)(zip.size)}).`);
                return upload(api, { ...zip, name: zipName }, submitter);
            }
            case 'workflow-artifact':
                unsigned.fetched ??= await artifacts().download(unsigned.id, scratch.next(), context);
                (0,limits/* checkArtifactSize */.qS)(`The workflow artifact ${unsigned.fetched.name}`, unsigned.fetched.size);
                return upload(api, unsigned.fetched, submitter);
            case 'resubmit':
                return resubmit(api, unsigned.id, submitter);
            case 'link':
                return submitLink(api, unsigned, submitter);
        }
    };
    return {
        submit,
        status: (id, context) => signing_routes/* readStatus */.rk(api.within(context), id),
        download: (id, target, context) => signing_routes/* downloadArtifact */.bk(api.within(context), id, 'Signed', target),
        downloadUrl: (id) => signing_routes/* artifactUrl */.Wk(api, id, 'Signed').href,
        fetchesFromRun: false,
    };
}
async function upload(api, file, submitter) {
    const { context } = submitter;
    const creating = api.within(submitter.creating);
    const submission = await submitter.begin(file.size);
    const body = (0,http_body/* fileBody */.hh)(file.path, file.size);
    const pending = await signing_routes/* submitWithoutArtifact */.vd(creating, submission, { fileName: file.name, sha256Hash: file.sha256 })
        .catch((error) => {
        if (!NO_SUCH_ROUTE.includes((0,errors/* httpStatusOf */.s_)(error) ?? 0))
            throw error;
    });
    if (pending) {
        submitter.onCreated(pending);
        await signing_routes/* uploadArtifact */.mz(api.within(context), pending, file.name, body);
    }
    else {
        (0,core_context/* log */.Rm)(context, 'info', 'The server has no SubmitWithoutArtifact. Using SubmitWithArtifact.');
        submitter.onCreated(await signing_routes/* submitWithArtifact */.nq(creating, submission, file.name, body));
    }
}
async function resubmit(api, originalSigningRequestId, submitter) {
    const { signingPolicySlug, description, cancellationTimeoutInSeconds } = await submitter.begin(0);
    const fields = {
        originalSigningRequestId,
        signingPolicySlug,
        description,
        cancellationTimeoutInSeconds,
    };
    submitter.onCreated(await signing_routes/* resubmit */.OW(api.within(submitter.creating), fields));
}
async function submitLink(api, { url, fileName, sha256 }, submitter) {
    const submission = await submitter.begin(0);
    (0,core_context/* log */.Rm)(submitter.context, 'info', `The service will fetch ${(0,core_text/* publicUrl */.x6)(url)}.`);
    const link = { url: url.href, fileName, sha256Hash: sha256 };
    submitter.onCreated(await signing_routes/* submitWithLink */.Rc(api.within(submitter.creating), submission, link));
}

// EXTERNAL MODULE: ./build/files/names.js
var names = __nccwpck_require__(99172);
;// CONCATENATED MODULE: ./build/signing/gateways/connector.js




/** Artifacts go by the signing's `context`: one that is on its way when a sibling fails must not be lost. */
function connectorGateway(connector, run, artifacts, context) {
    const takeTurn = turnTaker();
    const loans = new Map();
    async function lend(unsigned, signal) {
        if (unsigned.kind === 'tree') {
            const artifact = await artifacts().lend({ ...unsigned, prefix: 'unsigned' }, context);
            return { artifact, endTurn: () => undefined };
        }
        if (unsigned.kind !== 'file') {
            throw new errors/* SignstepError */.C_('internal', `The connector cannot take a ${unsigned.kind}.`);
        }
        // A raw artifact is named after its file, so namesakes from several folders go one by one.
        const endTurn = await takeTurn((0,names/* foldName */.zN)(external_node_path_.basename(unsigned.file.path)));
        try {
            (0,errors/* throwIfAborted */.Te)(signal);
            return {
                artifact: await artifacts().lend({ rawFile: unsigned.file.path }, context),
                endTurn,
            };
        }
        catch (error) {
            endTurn();
            throw error;
        }
    }
    async function artifactIdOf(unsigned, signal) {
        if (unsigned.kind === 'workflow-artifact')
            return unsigned.id;
        const loan = await (0,core_context/* timed */.ay)(context, 'prepare', () => lend(unsigned, signal));
        loans.set(unsigned, loan);
        return loan.artifact.id;
    }
    async function remove(loan) {
        try {
            await artifacts().delete(loan.artifact, context);
        }
        catch (error) {
            const problem = `Could not delete the unsigned artifact ${loan.artifact.name}, which expires in a day`;
            // After a stop, the post step tries again.
            if (!context.signal.aborted)
                (0,core_context/* log */.Rm)(context, 'warning', `${problem}: ${(0,errors/* messageOf */.bD)(error)}`);
        }
        loan.endTurn();
    }
    return {
        async submit(unsigned, submitter) {
            const artifactId = await artifactIdOf(unsigned, submitter.context.signal);
            const submission = await submitter.begin(0);
            submitter.onCreated(await connector.submit(submission, { ...run(), artifactId }, submitter.creating));
        },
        async withdraw(unsigned) {
            const loan = loans.get(unsigned);
            if (!loan)
                return;
            loan.withdrawal ??= remove(loan);
            await loan.withdrawal;
        },
        async finish(unsigned) {
            const loan = loans.get(unsigned);
            if (!loan || loan.withdrawal)
                return loan?.withdrawal;
            (0,core_context/* log */.Rm)(context, 'info', `The unsigned artifact ${loan.artifact.name} is kept, since the service may have yet to fetch it.`);
            loan.endTurn();
        },
        status: (...args) => connector.status(...args),
        download: (...args) => connector.download(...args),
        downloadUrl: (id) => connector.downloadUrl(id).href,
        fetchesFromRun: true,
    };
}
/** Makes a function that waits until a key is free, and gives the means to free it again. */
function turnTaker() {
    const turns = new Map();
    return async (key) => {
        const earlier = turns.get(key);
        let end = () => undefined;
        turns.set(key, new Promise((resolve) => {
            end = resolve;
        }));
        await earlier;
        return end;
    };
}

;// CONCATENATED MODULE: ./build/execute/connect.js






function apiOf(route, context) {
    const { apiUrl: url, via } = route;
    const trustedBuildSystemToken = via === 'connector' ? undefined : route.trustedBuildSystemToken;
    return url && new connection/* ApiConnection */.P({ ...route, url, trustedBuildSystemToken }, context);
}
/** For work that the plan has routed to the REST API. */
function requireApi(api) {
    if (api)
        return api;
    throw new errors/* SignstepError */.C_('internal', 'The REST API is needed, but its address is not known.');
}
function gatewayOf(route, api, host, context) {
    const artifacts = () => {
        if (host.artifacts)
            return host.artifacts();
        throw new errors/* SignstepError */.C_('usage', 'Workflow artifacts can be used only in the action.');
    };
    if (route.via !== 'connector')
        return apiGateway(requireApi(api), artifacts);
    const connector = new Connector({ ...route, url: route.connectorUrl });
    return connectorGateway(connector, () => runOf(host, route), artifacts, context);
}
function runOf({ run }, { githubToken }) {
    if (run?.id && githubToken)
        return { runId: run.id, repository: run.repository };
    const lacking = run?.id
        ? 'github-token is empty'
        : 'GITHUB_REPOSITORY or GITHUB_RUN_ID is not set';
    throw new errors/* SignstepError */.C_('usage', `The connector cannot read this run: ${lacking}.`, {
        hint: 'Run the step in GitHub Actions and leave github-token out, or set via: api.',
    });
}
/** Says which route is taken, and starts the sandbox for the time of `work` if that is the one. */
async function onRoute(route, submission, context, work) {
    const { via, reason, apiUrl, connectorUrl } = route;
    if (via !== 'sandbox') {
        const address = via === 'api' ? `the REST API at ${String(apiUrl)}` : `the connector at ${connectorUrl.href}`;
        (0,core_context/* log */.Rm)(context, 'info', `Route: ${via} (${address}), because ${reason}.`);
        return work(route);
    }
    (0,core_context/* log */.Rm)(context, 'info', `Route: sandbox, because ${reason}.`);
    const { startSandbox } = await Promise.all(/* import() */[__nccwpck_require__.e(614), __nccwpck_require__.e(759)]).then(__nccwpck_require__.bind(__nccwpck_require__, 99759));
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = submission;
    const sandbox = await startSandbox({ projectSlug, signingPolicySlug, artifactConfigurationSlug });
    try {
        const warning = 'The sandbox signs with a throwaway certificate that nobody trusts. Do not release these files.';
        (0,core_context/* log */.Rm)(context, 'warning', warning);
        const { organizationId, apiToken, trustedBuildSystemToken } = sandbox;
        return await work({
            ...route,
            organizationId,
            apiToken,
            trustedBuildSystemToken,
            apiUrl: new URL(sandbox.apiUrl),
        });
    }
    finally {
        await sandbox.close();
    }
}


/***/ }),

/***/ 86360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  g: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __nccwpck_require__(40332);
// EXTERNAL MODULE: ./build/core/pool.js
var pool = __nccwpck_require__(3506);
// EXTERNAL MODULE: ./build/files/content.js
var files_content = __nccwpck_require__(31173);
// EXTERNAL MODULE: ./build/files/paths.js
var files_paths = __nccwpck_require__(33684);
// EXTERNAL MODULE: ./build/files/journal.js
var journal = __nccwpck_require__(64583);
// EXTERNAL MODULE: ./build/files/walk.js
var walk = __nccwpck_require__(88743);
;// CONCATENATED MODULE: ./build/files/place.js








/** Puts every file in place, or none. */
async function placeFiles(placements, scratch, context) {
    const { clock, signal } = context;
    const swaps = planSwaps(placements);
    const folders = new Set(swaps.map(({ target }) => external_node_path_.dirname(target)));
    const newFolders = [...new Set([...folders].flatMap(missingFolders))].sort();
    let current = scratch.folder;
    try {
        (0,journal/* startJournal */.qd)(scratch.folder, { swaps, newFolders });
        for (current of newFolders)
            external_node_fs_.mkdirSync(current, { recursive: true });
        for (const [index, swap] of swaps.entries()) {
            await (0,core_context/* checkpoint */.Fn)(index, signal);
            current = swap.target;
            await (0,journal/* whenNotBusy */.RX)(() => stage(swap, scratch), clock);
            if (swap.mode !== undefined)
                keepMode(swap.staged, swap.mode);
            if (swap.backup !== undefined)
                backUp(swap.target, swap.backup);
        }
        (0,journal/* advanceJournal */.YD)(scratch.folder, 'staging', 'swapping');
        for (const { staged, target } of swaps) {
            current = target;
            await (0,journal/* whenNotBusy */.RX)(() => external_node_fs_.renameSync(staged, target), clock);
        }
        (0,journal/* advanceJournal */.YD)(scratch.folder, 'swapping', 'done');
    }
    catch (cause) {
        const { problems } = await (0,journal/* settleJournal */.Xb)(scratch.folder, clock);
        const { code, hint } = (0,errors/* toSignstepError */.Nr)(cause);
        const message = `Could not place ${current}: ${(0,errors/* messageOf */.bD)(cause)}`;
        const outcome = problems.join('\n') || 'No file was changed.';
        throw (0,errors/* addHint */.hG)(new errors/* SignstepError */.C_(code, message, { hint, cause }), outcome);
    }
    const { problems } = await (0,journal/* settleJournal */.Xb)(scratch.folder, clock);
    for (const problem of problems)
        (0,core_context/* log */.Rm)(context, 'warning', problem);
}
function planSwaps(placements) {
    const run = `${files_paths/* TEMPORARY_PREFIX */.F8}${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    const taken = new Set();
    return placements.map((placement, index) => {
        const existing = (0,walk/* statIfThere */.C)(placement.target);
        if (existing?.isDirectory())
            throw blocked(placement.target, 'a folder has that name');
        // A link keeps leading to the file, which is the one that gets replaced.
        const target = existing ? external_node_fs_.realpathSync.native(placement.target) : placement.target;
        if (taken.has((0,files_paths/* pathKey */.Pn)(target)))
            throw blocked(target, 'two files of the result would go there');
        taken.add((0,files_paths/* pathKey */.Pn)(target));
        const beside = external_node_path_.join(external_node_path_.dirname(target), `${run}-${index}`);
        return { ...placement, target, staged: `${beside}.new`, backup: existing && `${beside}.old` };
    });
}
function blocked(target, reason) {
    return new errors/* SignstepError */.C_('file-system', `Could not place ${target}: ${reason}.`, {
        hint: 'No file was changed. Give each result a folder of its own with output-artifact-directory.',
    });
}
/** `folder` and those above it, as far as they do not exist. */
function missingFolders(folder) {
    const parent = external_node_path_.dirname(folder);
    return parent === folder || external_node_fs_.existsSync(folder) ? [] : [...missingFolders(parent), folder];
}
function stage({ source, staged }, scratch) {
    if (external_node_path_.dirname(source) === scratch.folder) {
        try {
            external_node_fs_.renameSync(source, staged);
            return;
        }
        catch (error) {
            if ((0,errors/* systemCode */.xU)(error) !== 'EXDEV')
                throw error;
        }
    }
    external_node_fs_.copyFileSync(source, staged);
}
function keepMode(file, mode) {
    try {
        external_node_fs_.chmodSync(file, mode);
    }
    catch (error) {
        // FAT and some network shares have no modes.
        if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes((0,errors/* systemCode */.xU)(error) ?? ''))
            throw error;
    }
}
function backUp(target, backup) {
    try {
        external_node_fs_.linkSync(target, backup);
    }
    catch {
        external_node_fs_.copyFileSync(target, backup);
    }
}
/** Finds, before a signature is spent, what would surely stop `targets` from being placed. */
function checkWritable(targets, folders = []) {
    const nearest = (folder) => external_node_path_.dirname(missingFolders(folder)[0] ?? `${folder}/x`);
    const parents = new Set([...folders, ...targets.map((target) => external_node_path_.dirname(target))]);
    // Elsewhere, replacing a read-only file needs only its folder to be writable.
    const files = files_paths/* IS_WINDOWS */.H8 ? targets.filter((target) => external_node_fs_.existsSync(target)) : [];
    for (const folder of new Set([...parents].map(nearest))) {
        if (!external_node_fs_.statSync(folder).isDirectory())
            throw unwritable(folder, 'it is a file, not a folder');
        requireWriteAccess(folder);
    }
    for (const file of files)
        requireWriteAccess(file);
}
function requireWriteAccess(target) {
    try {
        external_node_fs_.accessSync(target, external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw unwritable(target, `it is read-only (${(0,errors/* systemCode */.xU)(error) ?? 'no access'})`);
    }
}
function unwritable(target, reason) {
    return new errors/* SignstepError */.C_('file-system', `The result could not be written to ${target}: ${reason}.`, {
        hint: 'Make it writable, or set output-artifact-directory to another folder. Nothing was signed.',
    });
}

// EXTERNAL MODULE: ./build/files/scratch.js
var files_scratch = __nccwpck_require__(95006);
// EXTERNAL MODULE: ./build/files/select.js + 1 modules
var files_select = __nccwpck_require__(29828);
;// CONCATENATED MODULE: ./build/verify/file-report.js
/** @internal Without an inspection, verification was off. */
function reportSignature(inspection) {
    const { verdict, entries } = inspection ?? {};
    const first = verdict?.signatures[0];
    const notable = entries?.filter((entry) => entry.verdict.format !== 'other');
    return {
        signer: first?.signer ?? null,
        issuer: first?.issuer ?? null,
        thumbprint: first?.thumbprint ?? null,
        digest: first?.digest ?? null,
        timestamp: first?.timestamp ?? null,
        selfSigned: first?.selfSigned ?? null,
        state: verdict?.state ?? 'not-checked',
        format: verdict?.format ?? null,
        reason: verdict ? (verdict.reason ?? null) : 'verify is off',
        signatures: verdict?.signatures ?? [],
        ...(notable && {
            entries: notable.map((entry) => ({ name: entry.name, ...reportSignature(entry) })),
        }),
    };
}

// EXTERNAL MODULE: ./build/verify/report.js
var report = __nccwpck_require__(19820);
// EXTERNAL MODULE: ./build/hash-signing/signer.js + 3 modules
var hash_signing_signer = __nccwpck_require__(19584);
;// CONCATENATED MODULE: ./build/hash-signing/sign-files.js














/** Signs each file's hash, and writes every `<file>.sig` or none. */
async function signFileHashes(plan, api, context) {
    const { root, files: selected } = await (0,files_select/* selectFiles */.AL)(plan);
    // The signatures of an earlier run are replaced, not signed in their turn.
    const earlier = new Set(selected.map((file) => `${file.path}.sig`));
    const files = selected
        .filter((file) => !earlier.has(file.path))
        .map((file) => ({ file, target: external_node_path_.join(plan.outputFolder ?? root, `${file.name}.sig`) }));
    checkWritable(files.map(({ target }) => target));
    const signer = await (0,hash_signing_signer/* hashSigner */.X)(plan, api, context);
    return (0,files_scratch/* withScratch */.hM)(plan.tempFolder, context, async (scratch) => {
        const signed = await (0,pool/* mapConcurrently */.X)(files, limits/* LIMITS */.b1.concurrentRequests, async ({ file, target }, index) => {
            const hash = await (0,core_context/* timed */.ay)(context, 'prepare', () => (0,files_content/* hashFile */.DC)(file, plan.digest, context.signal));
            const { signature, request } = await (0,core_context/* timed */.ay)(context, 'submit', () => signer.sign(hash, index));
            const source = scratch.next();
            (0,external_node_fs_.writeFileSync)(source, signature);
            return { source, target, mode: undefined, signature, request };
        });
        (0,files_select/* refuseChanged */.dT)(files.map(({ file }) => file));
        await (0,core_context/* timed */.ay)(context, 'place', () => placeFiles(signed, scratch, context));
        const { verdict } = signer;
        for (const { target } of signed) {
            (0,core_context/* log */.Rm)(context, 'info', `${(0,files_paths/* displayPath */.Gt)(plan.cwd, target)}: ${verdict ? (0,report/* describeVerdict */.XZ)(verdict) : 'not checked'}`);
        }
        return {
            signed: true,
            requests: signed.map(({ request }) => request),
            files: signed.map(({ target, signature }) => ({
                path: target,
                sha256: (0,external_node_crypto_.createHash)('sha256').update(signature).digest('hex'),
                size: signature.length,
                ...reportSignature(verdict && { verdict }),
            })),
            root: plan.outputFolder ?? root,
            refreshed: [],
        };
    });
}

// EXTERNAL MODULE: ./build/api/connector-causes.js
var connector_causes = __nccwpck_require__(7769);
// EXTERNAL MODULE: ./build/http/watchdog.js
var http_watchdog = __nccwpck_require__(46434);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __nccwpck_require__(32735);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __nccwpck_require__(77934);
// EXTERNAL MODULE: ./build/api/connection.js + 1 modules
var connection = __nccwpck_require__(98917);
// EXTERNAL MODULE: ./build/api/resources/calls.js
var calls = __nccwpck_require__(67976);
// EXTERNAL MODULE: ./build/http/fault.js
var fault = __nccwpck_require__(66221);
;// CONCATENATED MODULE: ./build/preflight/reads.js





/** A member that is missing or has another form is one that cannot be checked. */
const maybe = (schema) => dist/* fallback */.NpB(dist/* optional */.lqM(schema), undefined);
const STATUS = maybe(dist/* union */.KCZ([dist/* string */.YjP(), dist/* number */.aig()]));
const ENTITY = { slug: dist/* string */.YjP(), status: STATUS };
const QUOTA = maybe(dist/* object */.Ikc({ currentlyUsed: dist/* number */.aig(), quota: maybe(dist/* number */.aig()) }));
const USER = dist/* object */.Ikc({
    userId: maybe(dist/* string */.YjP()),
    name: dist/* string */.YjP(),
    userType: maybe(dist/* string */.YjP()),
});
const PROJECT = dist/* object */.Ikc({
    ...ENTITY,
    repositoryUrls: maybe(dist/* array */.YOg(dist/* string */.YjP())),
    artifactConfigurations: maybe(dist/* array */.YOg(dist/* object */.Ikc({ ...ENTITY, isDefault: maybe(dist/* boolean */.zMY()) }))),
    signingPolicies: maybe(dist/* array */.YOg(dist/* object */.Ikc(ENTITY))),
    trustedBuildSystemLinks: maybe(dist/* array */.YOg(dist/* unknown */.L5J())),
});
const POLICY = dist/* object */.Ikc({
    ...ENTITY,
    submitters: maybe(dist/* array */.YOg(dist/* object */.Ikc({ id: dist/* string */.YjP(), type: maybe(dist/* string */.YjP()) }))),
    numberOfRequiredApprovals: maybe(dist/* number */.aig()),
    trustedBuildSystemVerification: maybe(dist/* object */.Ikc({
        requireTrustedBuildSystem: maybe(dist/* boolean */.zMY()),
        originPolicyVerification: maybe(dist/* object */.Ikc({
            verifyOriginPolicy: maybe(dist/* boolean */.zMY()),
            allowedBranchNames: maybe(dist/* array */.YOg(dist/* string */.YjP())),
        })),
    })),
});
const ORGANIZATION = dist/* object */.Ikc({
    quotas: dist/* object */.Ikc({
        yearlyMaxSizeOfArtifactsInBytes: QUOTA,
        yearlyMaxNumberOfIndividualSignatures: QUOTA,
        quotaPeriodEnd: maybe(dist/* string */.YjP()),
    }),
});
/** The reads that checks rest on. None of them fails. */
function readsOf(api, projectSlug) {
    const project = (0,connection/* route */.w) `Projects/${projectSlug}`;
    const settled = (read) => read.then((value) => ({ value }), (error) => ({
        httpStatus: (0,errors/* httpStatusOf */.s_)(error),
        isUnreachable: error instanceof fault/* UnreachedError */.EA,
        reason: api.context.signal.aborted
            ? 'The service did not answer in time.'
            : (0,errors/* messageOf */.bD)(error),
    }));
    const json = (what, path, schema) => settled(api.json({ what: `Reading ${what}`, path }, schema));
    return {
        user: () => json("the token's user", 'Users/Me', USER),
        project: () => json('the project', project, PROJECT),
        projects: () => json('the projects', 'Projects', dist/* array */.YOg(dist/* object */.Ikc(ENTITY))),
        policy: (slug) => json('the signing policy', project + (0,connection/* route */.w) `/SigningPolicies/${slug}`, POLICY),
        organization: () => json('the organization', 'Organization', ORGANIZATION),
        configuration(slug) {
            const path = project + (0,connection/* route */.w) `/ArtifactConfigurations/${slug}/Xml`;
            return settled((0,calls/* readXml */.km)(api, 'Reading the artifact configuration', path));
        },
    };
}
function couldNotCheck(what, reason) {
    return { level: 'unchecked', message: `Could not check ${what}. ${reason}` };
}

;// CONCATENATED MODULE: ./build/preflight/contents.js


const MOST_FINDINGS = 30;
/** Holds an artifact configuration against every request of a signing. */
async function checkContents(xml, { submission, load }) {
    // The XML parser is large, and many tokens may not read the configuration.
    const { checkConfiguration, checkParameters, readConfiguration } = await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(707)]).then(__nccwpck_require__.bind(__nccwpck_require__, 85707));
    const configuration = readConfiguration(xml);
    const given = submission.parameters ?? {};
    const parameters = checkParameters(configuration, given);
    if (!load) {
        const unchecked = couldNotCheck('the files against the artifact configuration', 'No local file would be sent.');
        return { parameters, files: [unchecked], signatures: undefined };
    }
    const checks = (await load.uploads()).map((upload) => checkConfiguration(configuration, upload, given));
    const distinct = new Map(checks.flatMap(({ findings }) => findings).map((each) => [each.message, each]));
    for (const { message } of parameters)
        distinct.delete(message);
    const hasError = [...distinct.values()].some(({ level }) => level === 'error');
    const files = [...distinct.values()]
        .filter(({ level }) => !hasError || level !== 'ok')
        .sort((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
    const signatures = (0,lists/* sum */.c)(checks, (check) => check.signatures ?? NaN);
    return {
        parameters,
        files: files.slice(0, MOST_FINDINGS),
        signatures: Number.isNaN(signatures) ? undefined : signatures,
    };
}

// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
;// CONCATENATED MODULE: ./build/preflight/entities.js


const INPUTS = {
    project: 'project-slug',
    'signing policy': 'signing-policy-slug',
    'artifact configuration': 'artifact-configuration-slug',
};
function bySlug(entities, slug) {
    return entities.find((entity) => entity.slug.toLowerCase() === slug.toLowerCase());
}
function checkUser(user) {
    if ('reason' in user) {
        if (user.httpStatus !== 401)
            return couldNotCheck('whose token this is', user.reason);
        return {
            level: 'error',
            message: `The service does not accept api-token. ${user.reason}`,
            fix: 'Check api-token and organization-id. A token that was regenerated must be stored anew.',
        };
    }
    const { name, userType } = user.value;
    const kind = userType === 'CIUser' ? 'the CI user' : 'the user';
    return { level: 'ok', message: `The token is accepted, and belongs to ${kind} ${name}.` };
}
async function checkProject(slug, project, reads) {
    if (!('reason' in project))
        return checkStatus('project', project.value);
    // A 404 can also mean that the token may not read it.
    const all = project.httpStatus === 404 ? (await reads.projects()).value : undefined;
    const isMissing = all?.length && !bySlug(all, slug);
    return isMissing
        ? missing('project', slug, all)
        : couldNotCheck(`the project ${slug}`, project.reason);
}
function checkPolicy(slug, policy, project) {
    if (!('reason' in policy))
        return checkStatus('signing policy', policy.value);
    const all = project?.signingPolicies;
    const listed = all && bySlug(all, slug);
    if (listed)
        return checkStatus('signing policy', listed);
    if (!all)
        return couldNotCheck(`the signing policy ${slug}`, policy.reason);
    // A project may leave out the policies that the token may not read.
    return {
        ...missing('signing policy', slug, all),
        level: policy.httpStatus === 403 ? 'warning' : 'error',
    };
}
/** Which artifact configuration a request gets, and whether it can be used. */
function chooseConfiguration(slug, project) {
    const all = project?.artifactConfigurations;
    if (!all) {
        const reason = 'The project, which names its default, could not be read.';
        return { slug, findings: slug ? [] : [couldNotCheck('the artifact configuration', reason)] };
    }
    const chosen = slug === undefined ? all.find(({ isDefault }) => isDefault) : bySlug(all, slug);
    if (chosen)
        return { slug: chosen.slug, findings: [checkStatus('artifact configuration', chosen)] };
    if (slug !== undefined)
        return { slug: undefined, findings: [missing('artifact configuration', slug, all)] };
    const message = 'The project lists no default artifact configuration.';
    return {
        slug,
        findings: [{ level: 'warning', message, fix: chooseFrom('artifact configuration', all) }],
    };
}
/** Groups hide their members from a submitter, and roles may grant more, so this only warns. */
function checkSubmitter(user, policy) {
    const { slug = '', submitters } = policy ?? {};
    if (!user?.userId || !submitters?.length)
        return [];
    const isOther = ({ id, type = 'Group' }) => type !== 'Group' && id.toLowerCase() !== user.userId?.toLowerCase();
    if (!submitters.every(isOther))
        return [];
    return [
        {
            level: 'warning',
            message: `${user.name} is not listed as a submitter of the signing policy ${slug}.`,
            fix: "Add that user to the policy's submitters, or use a submitter's token.",
        },
    ];
}
function checkApproval(policy) {
    const count = policy?.numberOfRequiredApprovals;
    if (count === undefined)
        return [];
    const needed = count === 1 ? 'one approval' : `${count} approvals`;
    const message = count > 0 ? `Each request will wait for ${needed}.` : 'No approval is needed.';
    return [{ level: 'ok', message }];
}
function checkStatus(kind, { slug, status }) {
    if (status === undefined)
        return { level: 'ok', message: `The ${kind} ${slug} exists.` };
    if (status === 'Valid')
        return { level: 'ok', message: `The ${kind} ${slug} exists and is valid.` };
    return {
        // A pending configuration may be valid by the time it is used.
        level: status === 'Pending' ? 'warning' : 'error',
        message: `The ${kind} ${slug} is not valid: its status is ${status}.`,
        fix: `Open it on the SignPath site to see what it lacks${kind === 'signing policy' ? ', such as a certificate that is ready' : ''}.`,
    };
}
function missing(kind, slug, all) {
    return { level: 'error', message: `There is no ${kind} ${slug}.`, fix: chooseFrom(kind, all) };
}
function chooseFrom(kind, all) {
    if (all.length === 0)
        return 'Create one on the SignPath site.';
    return `Set ${INPUTS[kind]} to one that exists: ${(0,core_text/* listNames */.Zv)(all.map(({ slug }) => slug), 50)}.`;
}

;// CONCATENATED MODULE: ./build/preflight/origin-rules.js


/** Holds what a request can prove against what its policy demands. */
function checkOrigin({ buildSystem, origin }, policy, project) {
    if (!policy)
        return [couldNotCheck('the origin rules', 'The signing policy could not be read.')];
    const { requireTrustedBuildSystem, originPolicyVerification: rules } = policy.trustedBuildSystemVerification ?? {};
    if (!requireTrustedBuildSystem) {
        return [{ level: 'ok', message: 'The signing policy needs no trusted build system.' }];
    }
    if (buildSystem === 'none') {
        return [
            {
                level: 'error',
                message: `The signing policy ${policy.slug} requires a trusted build system, and this request would bring none.`,
                fix: 'Set trusted-build-system-token, or, in a workflow, sign through the connector with via: connector.',
            },
        ];
    }
    const findings = [checkLink(buildSystem, project)];
    if (!rules?.verifyOriginPolicy)
        return findings;
    if (!origin && buildSystem === 'token') {
        const message = `The signing policy ${policy.slug} verifies the origin, and this request would carry none.`;
        return [
            ...findings,
            {
                level: 'error',
                message,
                fix: 'Sign from a git checkout, or give its repository, branch and commit.',
            },
        ];
    }
    if (!origin)
        return [...findings, couldNotCheck('the origin', 'This request names none itself.')];
    return [
        ...findings,
        checkRepository(origin.repositoryUrl, project?.repositoryUrls),
        checkBranch(origin, rules.allowedBranchNames ?? []),
    ];
}
function checkLink(buildSystem, project) {
    if (project?.trustedBuildSystemLinks?.length === 0) {
        return {
            level: 'error',
            message: 'The signing policy requires a trusted build system, and none is linked to the project.',
            fix: `Link ${buildSystem === 'token' ? "the token's build system" : 'GitHub.com'} to the project on the SignPath site.`,
        };
    }
    const how = buildSystem === 'token'
        ? 'trusted-build-system-token, which only a submit can try'
        : 'the connector';
    return {
        level: 'ok',
        message: `The policy requires a trusted build system, and gets it by ${how}.`,
    };
}
function checkRepository(url, allowed) {
    if (!allowed?.length)
        return couldNotCheck('the repository', 'No repository URL of the project is known.');
    const bare = (each) => each
        .trim()
        .toLowerCase()
        .replace(/\/+$/, '')
        .replace(/\.git$/, '');
    if (allowed.some((each) => fits(bare(each), bare(url), true))) {
        return { level: 'ok', message: `The repository ${url} is the project's.` };
    }
    const place = (each) => bare(each)
        .replace(/^(\w+:\/\/)?([^/@]*@)?(www\.)?/, '')
        .replace(':', '/');
    return {
        // Whether the service takes another spelling of the same repository is not known.
        level: allowed.some((each) => place(each) === place(url)) ? 'warning' : 'error',
        message: `The repository ${url} is not among the project's repository URLs: ${(0,core_text/* listNames */.Zv)(allowed)}.`,
        fix: "Add it to the project's repository URLs, or sign from one of those.",
    };
}
function checkBranch({ branch, isBranchCertain }, allowed) {
    if (allowed.length === 0)
        return couldNotCheck('the branch', 'The policy lists no branch names.');
    if (allowed.some((pattern) => fits(pattern, branch, false))) {
        return { level: 'ok', message: `The branch or tag ${branch} is allowed.` };
    }
    const names = `The policy's allowed branch names are ${(0,core_text/* listNames */.Zv)(allowed)}.`;
    const fix = "Add a name that fits it to the policy's allowed branch names, or sign from an allowed branch. A tag counts as a branch of its name.";
    // How the service reads case, "*" across "/" and other wildcards is not documented.
    const mayFit = (pattern) => /[?[{]/.test(pattern) ||
        fits(pattern
            .trim()
            .toLowerCase()
            .replace(/^refs\/(heads|tags)\//, ''), branch.toLowerCase(), true);
    return isBranchCertain && !allowed.some(mayFit)
        ? { level: 'error', message: `The branch or tag ${branch} is not allowed. ${names}`, fix }
        : {
            level: 'warning',
            message: `The branch or tag ${branch} may not be allowed. ${names}`,
            fix,
        };
}
/** `**` stands for any text, and `*` too if it `crossesSlash`. It takes no backtracking. */
function fits(pattern, text, crossesSlash) {
    let ends = [0];
    for (const token of pattern.match(/\*+|[^*]+/g) ?? []) {
        if (!token.startsWith('*')) {
            ends = ends.filter((end) => text.startsWith(token, end)).map((end) => end + token.length);
            continue;
        }
        const reached = new Set(ends);
        const crosses = crossesSlash || token.length > 1;
        for (const end of reached)
            if (end < text.length && (crosses || text[end] !== '/'))
                reached.add(end + 1);
        ends = [...reached];
    }
    return ends.includes(text.length);
}

// EXTERNAL MODULE: ./build/preflight/finding.js
var preflight_finding = __nccwpck_require__(93701);
;// CONCATENATED MODULE: ./build/preflight/quota.js


const WARNING_SHARE = 0.9;
async function checkQuotas(quotas, load, signatures) {
    const { yearlyMaxSizeOfArtifactsInBytes: size, yearlyMaxNumberOfIndividualSignatures: count } = quotas;
    const { bytes = 1, requests = 1 } = load ?? {};
    const isTight = size?.quota !== undefined && size.currentlyUsed + bytes > size.quota;
    const sentBytes = Math.min((isTight ? await load?.sentBytes() : undefined) ?? 1, bytes);
    const signatureCount = signatures ?? requests;
    const until = quotas.quotaPeriodEnd
        ? `, which begins after ${quotas.quotaPeriodEnd.slice(0, 10)}`
        : '';
    const fix = `Ask SignPath to raise the quota, or wait for the next period${until}.`;
    return [
        checkQuota('artifact size', size, [sentBytes, bytes], core_text/* formatBytes */.z3),
        checkQuota('signatures', count, [signatureCount, signatureCount], core_text/* formatCount */.B4),
    ].map((finding) => ((0,preflight_finding/* isProblem */.A)(finding) ? { ...finding, fix } : finding));
}
function checkQuota(what, state, [least, most], format) {
    const name = `The yearly quota for ${what}`;
    if (!state)
        return { level: 'unchecked', message: `Could not check the quota for ${what}.` };
    const { currentlyUsed: used, quota } = state;
    if (quota === undefined)
        return { level: 'ok', message: `${name} has no limit.` };
    const usage = `${format(used)} of ${format(quota)} used`;
    if (used >= quota)
        return { level: 'error', message: `${name} is used up: ${usage}.` };
    if (used + least > quota) {
        return {
            level: 'error',
            message: `${name} has no room: ${usage}, and this takes ${format(least)}.`,
        };
    }
    if (used + most > quota) {
        const message = `${name} may have no room: ${usage}, and this takes up to ${format(most)}.`;
        return { level: 'warning', message };
    }
    if (used + most >= quota * WARNING_SHARE) {
        const share = Math.floor(((used + most) / quota) * 100);
        return {
            level: 'warning',
            message: `${name} is nearly used up: ${usage}, and ${share}% after this.`,
        };
    }
    return { level: 'ok', message: `${name} has room: ${usage}.` };
}

;// CONCATENATED MODULE: ./build/preflight/checks.js






/** Looks for what would make a signing fail. It sends only GET requests, and never fails itself. */
async function runChecks(api, subject) {
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = subject.submission;
    const reads = readsOf(api, projectSlug);
    const others = Promise.all([reads.user(), reads.policy(signingPolicySlug), reads.organization()]);
    const project = await reads.project();
    const configuration = subject.isResubmit
        ? { slug: undefined, findings: [] }
        : chooseConfiguration(artifactConfigurationSlug, project.value);
    const [[user, policy, organization], projectFinding, contents] = await Promise.all([
        others,
        checkProject(projectSlug, project, reads),
        contentsOf(configuration.slug, subject, reads),
    ]);
    const token = checkUser(user);
    if (token.level === 'error')
        return { submit: [token], processing: [] };
    const quotas = 'reason' in organization
        ? [couldNotCheck('the quota', organization.reason)]
        : await checkQuotas(organization.value.quotas, subject.load, contents.signatures);
    if (projectFinding.level === 'error' && !project.value) {
        return { submit: [token, projectFinding, ...quotas], processing: [] };
    }
    return {
        submit: [
            token,
            projectFinding,
            checkPolicy(signingPolicySlug, policy, project.value),
            ...checkSubmitter(user.value, policy.value),
            ...checkApproval(policy.value),
            ...(subject.isResubmit ? [] : checkOrigin(subject.provenance, policy.value, project.value)),
            ...quotas,
            ...configuration.findings,
            ...contents.parameters,
        ],
        processing: contents.files,
        ...([user, project, policy, organization].every((read) => 'reason' in read) && {
            blindness: 'isUnreachable' in user && user.isUnreachable ? 'unreachable' : 'refused',
        }),
    };
}
async function contentsOf(slug, subject, reads) {
    const nothing = { parameters: [], files: [], signatures: undefined };
    if (slug === undefined)
        return nothing;
    const xml = await reads.configuration(slug);
    const unchecked = (reason) => ({
        ...nothing,
        files: [couldNotCheck(`the files against the artifact configuration ${slug}`, reason)],
    });
    if ('reason' in xml)
        return unchecked(xml.reason);
    return checkContents(xml.value, subject).catch((error) => unchecked((0,errors/* messageOf */.bD)(error)));
}

// EXTERNAL MODULE: ./build/files/zip/listing.js
var listing = __nccwpck_require__(50624);
// EXTERNAL MODULE: ./build/files/zip/reader.js
var reader = __nccwpck_require__(27605);
// EXTERNAL MODULE: ./build/formats/identify.js
var identify = __nccwpck_require__(90799);
;// CONCATENATED MODULE: ./build/signing/artifact.js
function localFilesOf(unsigned) {
    if (unsigned.kind === 'file')
        return [unsigned.file];
    return unsigned.kind === 'tree' ? unsigned.files : [];
}

;// CONCATENATED MODULE: ./build/signing/prepare/load.js









/** What `payloads` would put on the service, where they are local files. */
function loadOf(artifacts, cwd, signal, measureZip) {
    const files = artifacts.flatMap(localFilesOf);
    if (files.length === 0)
        return undefined;
    const bytes = (0,lists/* sum */.c)(files, ({ size }) => size);
    const [first] = artifacts;
    const folderName = (folder) => (0,files_paths/* displayPath */.Gt)(cwd, folder).replace(/^\.$/, '');
    async function uploads() {
        const entries = [];
        for (const file of files) {
            await (0,core_context/* checkpoint */.Fn)(entries.length, signal);
            entries.push(await entryOf(file, signal));
        }
        if (first?.kind === 'tree') {
            const rootFolder = folderName(first.root);
            return [
                { name: first.zipName, format: undefined, isZip: true, packed: true, rootFolder, entries },
            ];
        }
        return entries.map((entry, index) => ({
            ...entry,
            name: external_node_path_.posix.basename(entry.name),
            packed: false,
            rootFolder: folderName(external_node_path_.dirname(files[index]?.path ?? cwd)),
        }));
    }
    const sentBytes = async () => first?.kind === 'tree' ? measureZip?.(files) : bytes;
    return { requests: artifacts.length, bytes, sentBytes, uploads };
}
async function entryOf(file, signal) {
    const { name } = file;
    const type = await (0,identify/* identify */.ls)(file);
    // The inside of a zip that cannot be read is left unchecked.
    const entries = type.isZip ? await zipEntries(file, signal).catch(() => undefined) : undefined;
    return { name, ...type, ...(entries && { entries }) };
}
async function zipEntries(zip, signal) {
    const listed = await (0,listing/* listZip */.o)(zip);
    return (0,files_content/* withFile */.D4)(zip.path, 'r', async (file) => {
        const entries = [];
        for (const entry of listed) {
            await (0,core_context/* checkpoint */.Fn)(entries.length, signal);
            const { name, kind } = entry;
            if (kind === 'folder')
                entries.push({ name: `${name}/`, format: undefined, isZip: false });
            else
                entries.push({ name, ...(0,identify/* guessType */.A6)((0,reader/* peekEntry */.wI)(file, entry), name) });
        }
        return entries;
    });
}

;// CONCATENATED MODULE: ./build/signing/prepare/checks.js







const CHECK_MS = 3000;
const NONE = { submit: [], processing: [] };
function startChecks(plan, { artifacts }, { api, provenance }, context) {
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(CHECK_MS, context.clock, context.signal);
    const { signal } = watchdog;
    const isNew = artifacts.some(({ kind }) => kind !== 'collected') && plan.submission.projectSlug !== '';
    async function check() {
        if (!api || !isNew)
            return NONE;
        const isResubmit = plan.source.kind === 'resubmit';
        const load = loadOf(artifacts, plan.cwd, signal);
        const subject = { submission: plan.submission, provenance, load, isResubmit };
        const findings = await runChecks(api.within({ ...context, signal }, 0), subject);
        for (const finding of [...findings.submit, ...findings.processing]) {
            (0,core_context/* log */.Rm)(context, (0,preflight_finding/* isProblem */.A)(finding) ? 'warning' : 'debug', (0,preflight_finding/* describeFinding */.j)(finding));
        }
        return findings;
    }
    const done = check().catch((error) => {
        (0,core_context/* log */.Rm)(context, 'debug', `The checks were not finished: ${(0,errors/* messageOf */.bD)(error)}`);
        return NONE;
    });
    return {
        done,
        stop: () => watchdog.stop(),
        async explain(error, point) {
            const findings = await done;
            const problems = [...findings[point], ...(point === 'submit' ? [] : findings.submit)].filter(preflight_finding/* isProblem */.A);
            const isCertain = problems.some(({ level }) => level === 'error');
            if (problems.length > 0) {
                const title = isCertain ? 'The checks before signing found why:' : 'This may be why:';
                (0,errors/* addHint */.hG)(error, [title, ...problems.map(preflight_finding/* describeFinding */.j)].join('\n'));
            }
            if (!isCertain)
                addCauses(error);
        },
    };
}
function addCauses(error) {
    const causes = (0,connector_causes/* likelyCauses */.Z)(error.message);
    if (causes)
        (0,errors/* addHint */.hG)(error, causes);
}

// EXTERNAL MODULE: ./build/signing/request/abandon.js
var abandon = __nccwpck_require__(4151);
// EXTERNAL MODULE: ./build/signing/request/tracked.js
var tracked = __nccwpck_require__(51280);
;// CONCATENATED MODULE: ./build/signing/wait/endings.js


const PROCESSING_FAILED = 'The service could not sign the files. Most often they do not fit the artifact configuration: it expects one file and got a zip, names a file that is not there, or has a wildcard without max-matches. mode: check looks for these.';
const MEANINGS = new Map([
    ['Denied', 'An approver denied it.'],
    ['Canceled', 'It was cancelled, by a person or because its time ran out.'],
    ['ProcessingFailed', PROCESSING_FAILED],
    [
        'Failed',
        `${PROCESSING_FAILED} A malware finding, or an artifact that could not be fetched, also ends so.`,
    ],
    [
        'MalwareDetected',
        "The service's scanner reported malware in the files. Examine the build before sending it again.",
    ],
    ['MalwareScanFailed', 'The malware scan could not be finished. Sending it again may work.'],
    [
        'ArtifactRetrievalFailed',
        'The service could not fetch the artifact. Check that it was still there, that the service may read it, and that its hash is right.',
    ],
]);
/** Throws if a request has ended in anything but Completed. */
function refuseBadEnding(request) {
    const { status, id } = request;
    if (!status?.isFinalStatus || status.status === 'Completed')
        return;
    const meaning = MEANINGS.get(status.workflowStatus ?? '') ??
        MEANINGS.get(status.status) ??
        'That is not Completed, so nothing was signed.';
    throw new errors/* SignstepError */.C_('not-completed', `The signing request ended as ${(0,tracked/* describeState */.Jw)(status)}. ${meaning}`, { hint: `The request's page has the details: ${(0,tracked/* linkOf */.IJ)(request)}`, requestId: id });
}
/** Whether the files themselves may be why it ended. */
function failedInProcessing({ status }) {
    const { workflowStatus = 'ProcessingFailed' } = status ?? {};
    return status?.status === 'Failed' && workflowStatus === 'ProcessingFailed';
}

;// CONCATENATED MODULE: ./build/signing/give-up.js




/** Cancels what is left running, and adds to `error` why it happened and what to do next. */
async function giveUp(error, signing) {
    const { plan, api, requests, checks, context } = signing;
    const { artifacts } = signing.prepared;
    // A lone request that was to be left running is left running, unless it never got its files.
    const shouldCancel = ({ isSubmitted }) => plan.cancelAbandoned && (plan.wait || artifacts.length > 1 || !isSubmitted);
    const notes = await (0,abandon/* abandon */.e9)(requests, shouldCancel, api, context);
    const ended = requests.find(({ id }) => id === error.requestId);
    const unsigned = ended && artifacts.length > 1 ? artifacts[ended.index] : undefined;
    if (unsigned?.kind === 'file')
        (0,errors/* addHint */.hG)(error, `That request was for ${unsigned.file.name}.`);
    if (error.code === 'refused' && signing.failedSubmits.has(error))
        await checks.explain(error, 'submit');
    else if (error.code === 'refused')
        addCauses(error);
    else if (ended && failedInProcessing(ended))
        await checks.explain(error, 'processing');
    if (requests.length === 1)
        error.requestId ??= requests[0]?.id;
    // A result that failed verification, or is no longer kept, is not worth collecting.
    const isWorthCollecting = error.code !== 'verification' && error.httpStatus !== 410;
    if (isWorthCollecting && signing.outlastsJob)
        notes.push((0,abandon/* howToCollect */.Ai)(requests));
    return notes.filter(Boolean).reduce(errors/* addHint */.hG, error);
}

// EXTERNAL MODULE: ./build/files/names.js
var files_names = __nccwpck_require__(99172);
// EXTERNAL MODULE: ./build/core/text-file.js
var text_file = __nccwpck_require__(12998);
;// CONCATENATED MODULE: ./build/refresh/checksum-claims.js
const ALGORITHMS = {
    32: 'md5',
    40: 'sha1',
    64: 'sha256',
    96: 'sha384',
    128: 'sha512',
};
const HASH = /(?<![\da-z])(?:[\da-f]{128}|[\da-f]{96}|[\da-f]{64}|[\da-f]{40}|[\da-f]{32})(?![\da-z])/gi;
/** Their digests are as long as SHA-2's. */
const LOOKALIKE = /blake|^b[23]sums?|\.b[23]$|sha3-|sha512[/t-]?256|rmd160|^sm3$/i;
const BARE_HASH_FILE = /^(.+)\.(?:md5|sha(?:1|256|384|512))(?:sum)?(?:\.txt)?$/i;
const BSD_START = /^\s*(\\?)([\w/-]+) ?\((.+)\)\s*=\s*$/;
const GNU_START = /^\s*(\\?)$/;
const GNU_END = /^\s+\*?(\S.*?)\s*$/;
/** The claims of a checksum file: GNU and BSD lines, and a bare hash in `<file>.sha256`. */
function checksumClaims(text, fileName) {
    return [...text.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index: lineStart }) => {
        if (/^\s*[#;]/.test(line))
            return [];
        const release = /^RELEASES$/i.test(fileName) ? squirrelClaim(line, lineStart) : undefined;
        if (release)
            return [release];
        const claims = [...line.matchAll(HASH)].map(({ 0: value, index }) => {
            const { name, tag } = readLine(line.slice(0, index), line.slice(index + value.length));
            const isAlone = line.trim() === value || name === '-';
            const algorithm = LOOKALIKE.test(tag ?? fileName) ? undefined : ALGORITHMS[value.length];
            return {
                name: isAlone ? BARE_HASH_FILE.exec(fileName)?.[1] : name,
                hashes: [{ start: lineStart + index, value, algorithm, encoding: 'hex' }],
            };
        });
        // A file's name can hold a hash too.
        const named = claims.find(({ name }) => name !== undefined);
        return named ? [named] : claims;
    });
}
/** A line of Squirrel's list has the file's size after its name. */
function squirrelClaim(line, start) {
    const [, value, gap, name, size] = /^([\da-f]{40})( +(\S+) +)(\d+)/i.exec(line) ?? [];
    if (!value || !gap || !size)
        return undefined;
    const hashes = [{ start, value, algorithm: 'sha1', encoding: 'hex' }];
    return { name, hashes, size: { start: start + value.length + gap.length, length: size.length } };
}
function readLine(before, after) {
    const bsd = BSD_START.exec(before);
    if (bsd)
        return { name: unescaped(bsd[3], bsd[1]), tag: bsd[2] ?? '' };
    const gnu = GNU_START.exec(before);
    return gnu ? { name: unescaped(GNU_END.exec(after)?.[1], gnu[1]) } : {};
}
/** GNU tools start a line with a backslash where they have escaped its name. */
function unescaped(name, mark) {
    const meanings = { n: '\n', r: '\r' };
    return mark ? name?.replace(/\\(.)/g, (_, letter) => meanings[letter] ?? letter) : name;
}

;// CONCATENATED MODULE: ./build/refresh/claim.js
/** `digest`, written the way that `claimed` is. */
function inStyleOf(claimed, digest) {
    const text = digest.toString(claimed.encoding);
    const isCapitals = claimed.encoding === 'hex' && !/[a-f]/.test(claimed.value);
    return isCapitals && /[A-F]/.test(claimed.value) ? text.toUpperCase() : text;
}

;// CONCATENATED MODULE: ./build/refresh/subjects.js






/** Release assets lose their spaces, and addresses encode them. */
function looseName(name) {
    return (0,files_names/* foldName */.zN)((0,files_names/* tidyName */.qJ)((0,core_text/* decodePercent */.gr)(name))).replace(/[ .-]/g, '-');
}
const lastPart = (name) => looseName(name).split('/').at(-1) ?? '';
/** Makes a function that says which of `files` a claim is about. Names start from `folders`. */
function subjectFinder(files, folders) {
    const pathsOf = (file) => file.paths.flatMap((each) => [each, realPathOf(each)]);
    const byPath = new Map(files.flatMap((file) => pathsOf(file).map((each) => [(0,files_paths/* pathKey */.Pn)(each), file])));
    const byLastPart = (0,lists/* groupBy */.$)(files, (file) => lastPart(file.paths[0] ?? ''));
    const byEarlierHash = earlierHashFinder(files);
    return async (claim) => {
        const { name } = claim;
        if (name === undefined)
            return (await byEarlierHash(claim))[0];
        const namesakes = byLastPart.get(lastPart(name)) ?? [];
        for (const folder of folders) {
            const place = (0,files_paths/* resolveTyped */.T3)(folder, name);
            const file = byPath.get((0,files_paths/* pathKey */.Pn)(place)) ?? byPath.get((0,files_paths/* pathKey */.Pn)(realPathOf(place)));
            if (file)
                return file;
            if ((0,external_node_fs_.existsSync)(place)) {
                // It is about that file, unless that is the unsigned form of a result from elsewhere.
                const fromElsewhere = namesakes.filter(({ paths }) => paths.length === 1);
                return fromElsewhere.length > 0
                    ? (await byEarlierHash(claim)).find((each) => fromElsewhere.includes(each))
                    : undefined;
            }
            const respelled = namesakes.filter(({ paths }) => paths.some((each) => looseName(each) === looseName(place)));
            if (respelled.length === 1)
                return respelled[0];
        }
        const alike = await byEarlierHash(claim);
        // A name alone has to do only where the earlier hash is not known.
        const fitting = namesakes.filter((file) => !file.digestBefore && endsWith(file, name));
        return (alike.find((file) => namesakes.includes(file)) ??
            alike[0] ??
            (fitting.length === 1 ? fitting[0] : undefined));
    };
}
function realPathOf(file) {
    return (0,external_node_fs_.existsSync)(file) ? external_node_fs_.realpathSync.native(file) : file;
}
function endsWith(file, name) {
    const tail = looseName(/^https?:/i.test(name) ? external_node_path_.posix.basename(name) : name);
    return file.paths.some((each) => looseName((0,files_paths/* withSlashes */.sq)(each)).endsWith(`/${tail}`));
}
/** Finds files by the hash that they had, which is all that ties a renamed asset to its file. */
function earlierHashFinder(files) {
    const indexes = new Map();
    return async ({ hashes: [claimed] }) => {
        if (claimed?.algorithm === undefined)
            return [];
        let index = indexes.get(claimed.algorithm);
        if (!index) {
            const hashes = new Map();
            for (const file of files)
                hashes.set(file, await file.digestBefore?.(claimed.algorithm));
            index = (0,lists/* groupBy */.$)(files, (file) => hashes.get(file)?.toString('hex') ?? 'unknown');
            indexes.set(claimed.algorithm, index);
        }
        return index.get(Buffer.from(claimed.value, claimed.encoding).toString('hex')) ?? [];
    };
}

;// CONCATENATED MODULE: ./build/refresh/refresh.js









const LARGEST_MANIFEST_BYTES = 32 * 1024 ** 2;
/** A checksum file can list `latest.yml`, and have a checksum file of its own. */
const MOST_PASSES = 4;
/** Reads the manifest at `manifestPath`, whose content is still at `source` if it is on its way. */
async function readManifest(manifestPath, source = manifestPath) {
    if ((0,external_node_fs_.statSync)(source).size > LARGEST_MANIFEST_BYTES) {
        const limit = `the limit of ${(0,core_text/* formatBytes */.z3)(LARGEST_MANIFEST_BYTES)}`;
        throw new errors/* SignstepError */.C_('limit', `${manifestPath}, named in refresh, is over ${limit}.`, {
            hint: 'Name only checksum files and latest*.yml files in refresh.',
        });
    }
    const bytes = (0,external_node_fs_.readFileSync)(source);
    const file = (0,text_file/* decodeText */.g7)(bytes);
    const name = external_node_path_.basename(manifestPath);
    const claims = /\.ya?ml$/i.test(name)
        ? (await Promise.all(/* import() */[__nccwpck_require__.e(815), __nccwpck_require__.e(436)]).then(__nccwpck_require__.bind(__nccwpck_require__, 52436))).updateInfoClaims(file.text, name)
        : checksumClaims(file.text, name);
    return { path: manifestPath, bytes, file, claims };
}
/** The manifests with the hashes and sizes of `changed`. No other byte differs. */
async function refreshManifests(manifests, changed, folders) {
    let results = [];
    for (let pass = 0; pass < MOST_PASSES; pass++) {
        const earlier = results;
        results = [];
        for (const manifest of manifests) {
            const others = earlier.filter((other) => other.manifest !== manifest && other.matches > 0);
            results.push(await refreshOne(manifest, [...changed, ...others.map(asChanged)], folders));
        }
        const isSettled = results.every(({ bytes }, index) => earlier[index]?.bytes.equals(bytes));
        if (isSettled || manifests.length === 1)
            break;
    }
    return results;
}
function asChanged({ manifest, bytes }) {
    const digestOf = (content) => (algorithm) => Promise.resolve((0,external_node_crypto_.createHash)(algorithm).update(content).digest());
    return {
        paths: [manifest.path, manifest.path],
        size: bytes.length,
        digest: digestOf(bytes),
        digestBefore: digestOf(manifest.bytes),
    };
}
async function refreshOne(manifest, changed, folders) {
    const subjectOf = subjectFinder(changed, [external_node_path_.dirname(manifest.path), ...folders]);
    const edits = [];
    let matches = 0;
    let staysStale = false;
    for (const claim of manifest.claims) {
        const file = await subjectOf(claim);
        if (!file)
            continue;
        matches++;
        if (claim.size)
            edits.push({ ...claim.size, text: String(file.size) });
        for (const hash of claim.hashes) {
            staysStale ||= hash.algorithm === undefined;
            if (hash.algorithm === undefined)
                continue;
            const text = inStyleOf(hash, await file.digest(hash.algorithm));
            edits.push({ start: hash.start, length: hash.value.length, text });
        }
    }
    const bytes = manifest.file.encode((0,text_file/* applyEdits */.ct)(manifest.file.text, edits));
    return { manifest, bytes, matches, staysStale };
}

;// CONCATENATED MODULE: ./build/refresh/companions.js




const SIGN_AGAIN = 'Sign the signed file again with the tool that made it.';
/** By the ending that they add to the name of the file that they describe. */
const REMEDIES = {
    '.blockmap': 'Make it again from the signed file (app-builder blockmap --input <file> --output <file>.blockmap), or delete it, and updates download the whole file.',
    '.sig': "Make it again from the signed file: for Tauri's updater with `tauri signer sign <file>`, and put the new value in latest.json.",
    '.asc': 'Make it again from the signed file: gpg --armor --detach-sign <file>.',
    '.minisig': 'Make it again from the signed file: minisign -Sm <file>.',
    '.zsync': 'Make it again from the signed file: zsyncmake <file>.',
    '.gpg': SIGN_AGAIN,
    '.p7s': SIGN_AGAIN,
    '.sigstore.json': SIGN_AGAIN,
    '.sigstore': SIGN_AGAIN,
};
const MANIFEST_NAME = /^(latest|beta|alpha).*\.ya?ml$|sums?(\.txt)?$|checksum|^(sha|md5)\d*sums|^RELEASES$|^(sha\d+|hashes)(\.txt)?$|\.(sha\d+|md5)(\.txt)?$/i;
/** Files that will still describe what `changed` were before signing. */
async function findStaleCompanions(changed, { folders, upToDate, arriving }) {
    const targets = changed.flatMap((file) => file.paths.slice(0, 1));
    const isChanged = setOf(targets);
    const isUpToDate = setOf(upToDate);
    const searched = new Set([...targets.map((file) => external_node_path_.dirname(file)), ...folders]);
    const stale = [];
    for (const file of new Set([...[...searched].flatMap(filesIn), ...arriving.keys()])) {
        if (isUpToDate(file))
            continue;
        const ending = /\.sigstore\.json$/i.exec(file)?.[0] ?? external_node_path_.extname(file);
        const remedy = REMEDIES[ending.toLowerCase()];
        if (remedy !== undefined) {
            if (isChanged(file.slice(0, -ending.length)))
                stale.push({ path: file, remedy });
        }
        else if (MANIFEST_NAME.test(external_node_path_.basename(file)) &&
            (await isStale(file, arriving.get(file), changed, folders))) {
            stale.push({ path: file, remedy: 'Name it in refresh, or make it again after signing.' });
        }
    }
    return stale;
}
function setOf(paths) {
    const keys = new Set(paths.map(files_paths/* pathKey */.Pn));
    return (file) => keys.has((0,files_paths/* pathKey */.Pn)(file));
}
// These files were not asked for, so one that cannot be read is no reason to fail.
function filesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder).map((name) => external_node_path_.join(folder, name));
    }
    catch {
        return [];
    }
}
async function isStale(file, source, changed, folders) {
    try {
        const { manifest, bytes, staysStale } = await refreshOne(await readManifest(file, source), changed, folders);
        return staysStale || !bytes.equals(manifest.bytes);
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/refresh/list.js





/** With `isLocal`, every line must match now. Otherwise a manifest can come with the result. */
async function findManifests(refresh, cwd, isLocal) {
    const lines = await (0,files_select/* parseLines */.Li)(refresh, cwd);
    const includes = lines.flatMap(({ pattern, excludes }, index) => excludes ? [] : [{ pattern, exclusions: (0,files_select/* exclusionsOf */.Tf)(lines, index) }]);
    const covers = (file) => includes.some(({ pattern, exclusions }) => pattern.covers(file) && !exclusions.some((each) => each.covers(file)));
    const found = new Map(includes.map(({ pattern }) => [pattern, [...(0,walk/* findFiles */.l)(pattern)].map((file) => file.path)]));
    const requireMatches = (arriving) => {
        const unmatched = [...found]
            .filter(([pattern, files]) => !files.length && !arriving.some((file) => pattern.covers(file)))
            .map(([pattern]) => pattern);
        if (unmatched.length > 0)
            throw (0,files_select/* noMatch */.lX)('refresh', unmatched, cwd);
    };
    if (isLocal)
        requireMatches([]);
    const paths = new Set([...found.values()].flat().filter(covers));
    const manifests = await Promise.all([...paths].map((file) => readManifest(file)));
    for (const manifest of manifests)
        requireClaims(manifest);
    return { manifests, covers, requireMatches };
}
function requireClaims(manifest) {
    const name = external_node_path_.basename(manifest.path);
    if (manifest.file.text.includes('-----BEGIN PGP SIGNED MESSAGE-----'))
        throw signedManifest(name);
    if (manifest.claims.length > 0)
        return;
    throw new errors/* SignstepError */.C_('usage', `${name}, named in refresh, holds no hash to bring up to date.`, {
        hint: "Name only checksum files and electron-builder's latest*.yml files in refresh.",
    });
}
function signedManifest(name) {
    return new errors/* SignstepError */.C_('usage', `${name}, named in refresh, is signed, and rewriting it would break its signature.`, {
        hint: 'Refresh it first, and sign it in a later step.',
    });
}

;// CONCATENATED MODULE: ./build/refresh/index.js









/** Rewrites the manifests in `refresh` as scratch files, and finds what else signing makes stale. */
async function refreshFor(files, refresh, layout, { scratch, signal }) {
    const subjects = new Map(files.map((file) => [file, asSubject(file, signal)]));
    const folders = [...new Set([layout.root ?? layout.outputFolder ?? layout.cwd, layout.cwd])];
    const rewrites = await rewrite(subjects, refresh, folders, layout, scratch);
    const changed = [];
    for (const [file, subject] of subjects)
        if (await isChanged(file))
            changed.push(subject);
    for (const each of rewrites.filter(({ differs }) => differs)) {
        changed.push({ ...asChanged(each), paths: [each.target, each.target] });
    }
    // With an output folder the originals stay, and what lies beside them stays true of them.
    const replaced = changed.map((file) => ({
        ...file,
        paths: file.paths.map(() => file.paths[0] ?? ''),
    }));
    const stale = await findStaleCompanions(replaced, {
        folders: layout.outputFolder === undefined ? folders : [layout.outputFolder],
        upToDate: [...files.filter(mayBeNewSignature), ...rewrites].map(({ target }) => target),
        arriving: new Map(files.map((file) => [file.target, file.path])),
    });
    const shown = (file) => (0,files_paths/* displayPath */.Gt)(layout.cwd, file);
    return {
        placements: rewrites,
        notes: rewrites.map(({ target, differs }) => differs ? `Refreshed ${shown(target)}.` : `${shown(target)} is unchanged.`),
        warnings: [
            ...rewrites.flatMap(({ manifest, matches, staysStale }) => {
                const name = `${shown(manifest.path)}, named in refresh,`;
                if (staysStale)
                    return [`${name} has a hash of a kind that signstep cannot compute. Make it again.`];
                return matches === 0 ? [`${name} lists none of the signed files.`] : [];
            }),
            ...stale.map(({ path: file, remedy }) => `${shown(file)} is stale: it describes a file as it was before signing. ${remedy}`),
        ],
    };
}
function logRefreshing({ notes, warnings }, context) {
    for (const note of notes)
        (0,core_context/* log */.Rm)(context, 'info', note);
    for (const warning of warnings)
        (0,core_context/* log */.Rm)(context, 'warning', warning);
}
async function rewrite(subjects, refresh, folders, { root, outputFolder }, scratch) {
    if (!refresh)
        return [];
    const files = [...subjects.keys()];
    const covered = files.filter((file) => !file.original && refresh.covers(file.target));
    refresh.requireMatches(covered.map(({ target }) => target));
    const arriving = new Map(covered.map((file) => [(0,files_paths/* pathKey */.Pn)(file.target), file]));
    const all = [
        ...refresh.manifests.filter((manifest) => !arriving.has((0,files_paths/* pathKey */.Pn)(manifest.path))),
        ...(await Promise.all(covered.map((file) => readManifest(file.target, file.path)))),
    ];
    const listed = [...subjects]
        .filter(([{ target }]) => !arriving.has((0,files_paths/* pathKey */.Pn)(target)))
        .map(([, file]) => file);
    const newSignatures = files
        .filter((each) => !each.sent && mayBeNewSignature(each))
        .map(({ target }) => target);
    return (await refreshManifests(all, listed, folders)).map((result) => {
        const { manifest, bytes } = result;
        const arrived = arriving.get((0,files_paths/* pathKey */.Pn)(manifest.path));
        const differs = !bytes.equals(manifest.bytes);
        const isSigned = arrived?.inspection?.verdict.state === 'intact' ||
            newSignatures.some((file) => file.startsWith(`${manifest.path}.`));
        if (differs && isSigned)
            throw signedManifest(external_node_path_.basename(manifest.path));
        const source = scratch.next();
        (0,external_node_fs_.writeFileSync)(source, bytes);
        const mode = arrived ? arrived.mode : (0,external_node_fs_.statSync)(manifest.path).mode & 0o7777;
        return {
            ...result,
            differs,
            source,
            mode,
            target: targetOf(manifest.path, root, outputFolder),
        };
    });
}
/** Where the originals stay, so does their manifest, and a copy goes with the signed files. */
function targetOf(file, root, outputFolder) {
    if (root === undefined || outputFolder === undefined || (0,files_paths/* isInside */.FK)(outputFolder, file))
        return file;
    return external_node_path_.join(outputFolder, (0,files_paths/* isInside */.FK)(root, file) ? (0,files_paths/* nameBelow */.lX)(root, file) : external_node_path_.basename(file));
}
async function isChanged(file) {
    const { sent, inspection } = file;
    return inspection
        ? inspection.change !== 'unchanged'
        : !(sent && (await (0,files_content/* haveSameBytes */.At)(sent, file)));
}
function mayBeNewSignature(file) {
    const { sent, inspection } = file;
    if (inspection?.verdict.state === 'intact' || inspection?.change === 'changed')
        return true;
    return !sent && files_names/* SIGNATURE_NAME */.dQ.test(file.name);
}
function asSubject(file, signal) {
    const { target, sent } = file;
    const digester = (content, sha256) => {
        const known = new Map(sha256 ? [['sha256', Buffer.from(sha256, 'hex')]] : []);
        return async (algorithm) => {
            const digest = known.get(algorithm) ?? (await (0,files_content/* hashFile */.DC)(content, algorithm, signal));
            known.set(algorithm, digest);
            return digest;
        };
    };
    return {
        paths: file.original ? [target, file.original.path] : [target],
        size: file.size,
        digest: digester(file, file.sha256),
        digestBefore: sent && digester(sent),
    };
}

;// CONCATENATED MODULE: ./build/signing/place/destination.js




/**
 * A name that the service chose must not reach outside the destination through a link that is
 * there already. The user's own files, and what is added beside them, may lie behind one.
 */
function refuseEscapes(files, folders, destination) {
    if (!(0,external_node_fs_.existsSync)(destination))
        return;
    const homes = new Set(files.filter(({ original }) => original).map(({ target }) => external_node_path_.dirname(target)));
    const added = files.filter(({ original }) => !original).map(({ target }) => target);
    const realPaths = new Map();
    const realPathOf = (place) => {
        const real = realPaths.get(place) ??
            ((0,external_node_fs_.existsSync)(place) ? external_node_fs_.realpathSync.native(place) : realPathOf(external_node_path_.dirname(place)));
        realPaths.set(place, real);
        return real;
    };
    for (const target of [...added, ...folders]) {
        const home = homes.has(external_node_path_.dirname(target)) ? external_node_path_.dirname(target) : destination;
        const real = realPathOf(target);
        if ((0,files_paths/* isInside */.FK)(realPathOf(home), real) || (0,files_paths/* isInside */.FK)(realPathOf(destination), real))
            continue;
        throw new errors/* SignstepError */.C_('bad-result', `${target} would be written outside ${destination}, through a link to ${real}.`, {
            hint: 'No file was changed. Remove the link, or choose another output-artifact-directory.',
        });
    }
}

;// CONCATENATED MODULE: ./build/signing/place/index.js










/** Puts all results in place at once, with the files that describe them. */
async function place(results, signing) {
    const { plan, context } = signing;
    const requests = signing.requests
        .toSorted((a, b) => a.index - b.index)
        .map(({ id, webLink, downloadUrl, status }) => ({
        id,
        webLink,
        downloadUrl,
        status: status?.status,
    }));
    if (!plan.download) {
        (0,core_context/* log */.Rm)(context, 'info', whyNothingIsPlaced(plan, requests));
        return { signed: false, requests, files: [], refreshed: [] };
    }
    const placed = await (0,core_context/* timed */.ay)(context, 'place', () => placeResults(results, signing));
    return { signed: !results.some(({ hasFailed }) => hasFailed), requests, ...placed };
}
async function placeResults(results, { plan, prepared, scratch, context }) {
    const destination = plan.outputFolder ?? prepared.root ?? plan.cwd;
    const all = [...results, await skippedFiles(prepared, context.signal)].flatMap((result) => withTargets(result, destination));
    const folders = results
        .flatMap((result) => result.folders ?? [])
        .map((name) => external_node_path_.join(destination, name));
    refuseEscapes(all, folders, destination);
    const layout = { cwd: plan.cwd, root: prepared.root, outputFolder: plan.outputFolder };
    const refreshed = await refreshFor(all, prepared.refresh, layout, {
        scratch,
        signal: context.signal,
    });
    const isRefreshed = new Set(refreshed.placements.map(({ target }) => (0,files_paths/* pathKey */.Pn)(target)));
    const files = all.filter(({ target }) => !isRefreshed.has((0,files_paths/* pathKey */.Pn)(target)));
    await placeFiles([...files.flatMap(placementOf), ...refreshed.placements], scratch, context);
    for (const folder of folders)
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    if (results.length > 0) {
        const where = (0,files_paths/* displayPath */.Gt)(plan.cwd, destination);
        (0,core_context/* log */.Rm)(context, 'info', `Placed ${(0,core_text/* plural */.LS)(files.length, 'file')} in ${where === '.' ? plan.cwd : where}.`);
    }
    logRefreshing(refreshed, context);
    return {
        files: files.map(({ target, sha256, size, inspection }) => ({
            path: target,
            sha256,
            size,
            ...reportSignature(inspection),
        })),
        root: destination,
        refreshed: refreshed.placements.map(({ target }) => target),
    };
}
/** The files that `already-signed` left out belong to the result as they are. */
async function skippedFiles({ skipped }, signal) {
    const files = [];
    for (const { file, verdict } of skipped) {
        const sha256 = await (0,files_content/* sha256Of */.Bj)(file, signal);
        files.push({ ...file, sha256, original: file, inspection: { verdict, change: 'unchanged' } });
    }
    return { files, originals: skipped.map(({ file }) => file) };
}
function withTargets({ files, originals = [] }, destination) {
    // One that was never a single file has no path.
    const sent = new Map(originals.filter((file) => file.path).map((file) => [file.name, file]));
    return files.map((file) => ({
        ...file,
        target: external_node_path_.join(destination, file.name),
        sent: sent.get(file.name),
    }));
}
function placementOf(file) {
    const { target, original } = file;
    const isThereAlready = file.inspection?.change === 'unchanged' && target === original?.path;
    return isThereAlready ? [] : [{ source: file.path, target, mode: original?.mode ?? file.mode }];
}
function whyNothingIsPlaced({ wait }, requests) {
    if (requests.length === 0)
        return 'There is nothing to submit.';
    const ids = requests.map(({ id }) => id).join(', ');
    return wait
        ? 'The result is not downloaded, because output-artifact-directory is not set.'
        : `Not waiting for the result. Collect it later with signing-request-id: ${ids}`;
}

// EXTERNAL MODULE: ./build/formats/index.js + 60 modules
var formats = __nccwpck_require__(43264);
// EXTERNAL MODULE: ./build/formats/package/open.js
var package_open = __nccwpck_require__(55326);
// EXTERNAL MODULE: ./build/formats/problem.js
var problem = __nccwpck_require__(96072);
// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __nccwpck_require__(80236);
// EXTERNAL MODULE: ./build/formats/seven-zip/open.js + 1 modules
var seven_zip_open = __nccwpck_require__(45978);
;// CONCATENATED MODULE: ./build/formats/embedded.js
// The formats' functions, for files on the disk. Only the file system, `signal` and the limit on
// unpacking make them throw.







const NO_KEYS = () => Promise.resolve(undefined);
/** Checks the signatures that a file holds. */
async function verifyEmbedded(file, { signal, keys = NO_KEYS } = {}) {
    const type = await (0,identify/* identify */.ls)(file);
    const format = (0,identify/* reportedFormat */.jR)(type);
    const verify = type.format && formats/* FORMATS */.h[type.format].verify;
    if (!verify) {
        const reason = 'it is not a PE file, a package or another kind of file that signstep checks';
        return { format, state: 'not-checked', reason, signatures: [] };
    }
    return (0,formats_reader/* withReader */.mp)(file, signal, (reader) => (0,problem/* verdictOf */.Vj)(format, () => verify(reader, keys)));
}
/** Whether `signed` is `sent`, but for its signature and its files, or why that cannot be told. */
async function hasSameContent(format, sent, signed, signal) {
    const { isSameContent, title } = formats/* FORMATS */.h[format];
    if (!isSameContent)
        return { reason: `signstep cannot compare ${title} with what was sent` };
    const answer = await ask(sent, signal, (before) => (0,formats_reader/* withReader */.mp)(signed, signal, (after) => isSameContent(before, after)));
    if (typeof answer === 'boolean')
        return answer;
    return answer.state === 'broken' ? false : { reason: answer.reason };
}
/** The files in a package, an installer, a zip or a 7z archive. Undefined for any other file. */
function openFile(file, type, unpacking) {
    return ask(file, unpacking.signal, async (reader) => {
        const open = await openerOf(reader, type);
        const files = await open?.(reader, unpacking);
        // Most programs are no installers.
        return type.format === 'pe' && files?.length === 0 ? undefined : files;
    });
}
async function openerOf(reader, { format, isZip }) {
    const open = format && FORMATS[format].open;
    if (open)
        return open;
    if (isZip)
        return openZip;
    const head = await readHead(reader, SEVEN_ZIP_MARK.length / 2);
    return head.toString('hex') === SEVEN_ZIP_MARK ? openSevenZip : undefined;
}
/** What will go wrong for users of the file, even if its signature is intact. */
async function hazardsOf(format, file, signal) {
    const { hazards } = FORMATS[format];
    const found = hazards && (await ask(file, signal, hazards));
    return Array.isArray(found) ? found : [];
}
/** A file's metadata. Undefined if its format has none, or if it cannot be read. */
async function metadataOf(format, file, signal) {
    const { metadata } = FORMATS[format];
    if (!metadata)
        return undefined;
    const answer = await ask(file, signal, async (reader) => ({ values: await metadata(reader) }));
    return 'values' in answer ? answer.values : undefined;
}
function hasTimestamps(format) {
    return format in FORMATS && FORMATS[format].hasTimestamps;
}
async function ask(file, signal, question) {
    try {
        return await (0,formats_reader/* withReader */.mp)(file, signal, question);
    }
    catch (error) {
        if (error instanceof problem/* SignatureProblem */.MH)
            return { state: error.state, reason: error.message };
        if (error instanceof errors/* SignstepError */.C_ || 'syscall' in Object(error))
            throw error;
        // A parser has met something that it does not foresee, which proves nothing about the file.
        return { state: 'not-checked', reason: `it cannot be read (${(0,errors/* messageOf */.bD)(error)})` };
    }
}

// EXTERNAL MODULE: ./build/verify/signer.js
var signer = __nccwpck_require__(65876);
;// CONCATENATED MODULE: ./build/signing/prepare/already-signed.js






/** The files that `already-signed: skip` leaves out. */
async function findSigned(files, { cwd, expectedSigners }, context) {
    const signed = [];
    for (const [index, file] of files.entries()) {
        await (0,core_context/* checkpoint */.Fn)(index, context.signal);
        const verdict = await verifyEmbedded(file, context);
        if (verdict.state === 'intact')
            signed.push({ file, verdict });
    }
    const namesOf = (some) => (0,core_text/* listNames */.Zv)(some.map(({ file, verdict }) => `${(0,files_paths/* displayPath */.Gt)(cwd, file.path)} (${verdict.signatures[0]?.signer ?? ''})`));
    if (signed.length > 0)
        (0,core_context/* log */.Rm)(context, 'info', `Already signed, and not sent: ${namesOf(signed)}`);
    if (expectedSigners.length === 0)
        return signed;
    // A vendor's file among ours is welcome. A test-signed build must not pass for a release.
    const foreign = signed.filter(({ verdict }) => !(0,signer/* anyMatchesSigner */.U)(verdict.signatures, expectedSigners));
    if (foreign.length === files.length) {
        throw new errors/* SignstepError */.C_('verification', `Every file is signed already, but none by expected-signer: ${namesOf(foreign)}.`, {
            hint: 'Set already-signed: sign to sign them again.',
        });
    }
    const selfSigned = foreign.filter(({ verdict }) => verdict.signatures.every((each) => each.selfSigned));
    if (selfSigned.length > 0) {
        (0,core_context/* log */.Rm)(context, 'warning', `Left with a self-signed certificate that is not expected-signer: ${namesOf(selfSigned)}.`);
    }
    return signed;
}

;// CONCATENATED MODULE: ./build/signing/prepare/index.js










async function prepare(plan, context) {
    const { source } = plan;
    const refresh = plan.refresh.length > 0
        ? await findManifests(plan.refresh, plan.cwd, source.kind === 'files')
        : undefined;
    const selected = source.kind === 'files'
        ? await selectArtifacts(source, plan, refresh, context)
        : { artifacts: remoteArtifacts(source), root: undefined, skipped: [] };
    if (plan.download) {
        const inPlace = selected.artifacts.flatMap(localFilesOf).map((file) => file.path);
        if (plan.outputFolder === undefined)
            checkWritable(inPlace);
        else
            checkWritable([], [plan.outputFolder]);
    }
    return { ...selected, refresh };
}
function remoteArtifacts(source) {
    if (source.kind !== 'collect')
        return [{ ...source }];
    return source.requests.map((request) => ({ kind: 'collected', ...request }));
}
async function selectArtifacts(source, plan, refresh, context) {
    const { root, files: selected, isLiteral } = await (0,files_select/* selectFiles */.AL)({ ...source, cwd: plan.cwd });
    const candidates = withoutManifests(selected, refresh);
    if (plan.outputFolder !== undefined)
        refuseOverwriting(candidates, plan.outputFolder);
    const skipped = plan.skipSigned ? await findSigned(candidates, plan, context) : [];
    const isSkipped = new Set(skipped.map(({ file }) => file));
    const files = candidates.filter((file) => !isSkipped.has(file));
    if (files.length === 0)
        return { artifacts: [], root, skipped };
    if (!(source.archive ?? !isLiteral)) {
        for (const file of files)
            checkSingle(file);
        return { artifacts: files.map((file) => ({ kind: 'file', file })), root, skipped };
    }
    checkZipNames(files.map(({ name }) => name));
    if (plan.skipDecompress && plan.download && plan.outputFolder === undefined) {
        throw new errors/* SignstepError */.C_('usage', 'skip-decompress keeps the zip, which cannot replace files.', {
            hint: 'Set output-artifact-directory to say where the zip goes, or leave skip-decompress out.',
        });
    }
    const zipName = `${plan.submission.projectSlug}.zip`;
    return { artifacts: [{ kind: 'tree', zipName, root, files }], root, skipped };
}
/** A file that `refresh` rewrites is not one to be signed. */
function withoutManifests(files, refresh) {
    const manifests = new Set(refresh?.manifests.map((manifest) => (0,files_paths/* pathKey */.Pn)(manifest.path)));
    const rest = files.filter((file) => !manifests.has((0,files_paths/* pathKey */.Pn)(file.path)));
    if (rest.length > 0)
        return rest;
    throw new errors/* SignstepError */.C_('usage', 'files selects only files that refresh names too.', {
        hint: 'Name the files to sign in files, and the files that list their hashes in refresh.',
    });
}
function refuseOverwriting(files, outputFolder) {
    const selected = new Map(files.map((file) => [(0,files_paths/* pathKey */.Pn)(file.path), file]));
    for (const file of files) {
        const other = selected.get((0,files_paths/* pathKey */.Pn)(external_node_path_.join(outputFolder, file.name))) ?? file;
        if (other === file)
            continue;
        throw new errors/* SignstepError */.C_('usage', `The signed ${file.path} would overwrite ${other.path}, which files selects too.`, {
            hint: 'Choose another output-artifact-directory, or exclude it with a "!" line in files.',
        });
    }
}
function checkSingle(file) {
    (0,limits/* checkArtifactSize */.qS)(file.path, file.size);
    if (file.size > 0)
        return;
    throw new errors/* SignstepError */.C_('usage', `${file.path} is empty, so there is nothing to sign.`, {
        hint: 'Check the build that makes it, or leave it out of files.',
    });
}
function checkZipNames(names) {
    const clash = (0,files_names/* findClash */.RZ)(names);
    if (clash) {
        throw new errors/* SignstepError */.C_('usage', `${clash.join(' and ')} differ only in case, which the service does not tell apart.`, { hint: 'Rename or exclude one of them, or set archive: false.' });
    }
    for (const name of names) {
        const problem = name.includes('\\') ? 'has a backslash in its name' : (0,files_names/* nameProblem */.rH)(name);
        if (problem === undefined)
            continue;
        throw new errors/* SignstepError */.C_('usage', `${name} cannot go into the zip: it ${problem}.`, {
            hint: 'Rename it, or exclude it with a "!" line in files.',
        });
    }
}

// EXTERNAL MODULE: ./build/files/zip/damage.js
var damage = __nccwpck_require__(29171);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __nccwpck_require__(54881);
;// CONCATENATED MODULE: ./build/signing/receive/download.js









const MOST_UNFRAMED_TRIES = 4;
/** Where a download goes, with a limit by the size of the `files` that were sent. */
function targetFor(files, { plan, scratch }) {
    const limit = (0,limits/* grownLimit */.BJ)(files.length > 0 ? files : [{ size: limits/* LIMITS */.b1.artifactBytes }]);
    const free = (0,files_scratch/* freeBytes */.go)(scratch.folder);
    return {
        path: scratch.next(),
        stallMs: plan.stallMs,
        checkSize(bytes) {
            if (bytes > free)
                throw (0,files_scratch/* noRoom */.fj)('The download', bytes, scratch.folder, free);
            if (bytes <= limit)
                return;
            const message = `The download is far larger than what was sent, and over the limit of ${(0,core_text/* formatBytes */.z3)(limit)}.`;
            throw new errors/* SignstepError */.C_('limit', message, {
                hint: "Look at the signed artifact on the request's page before using it.",
            });
        },
    };
}
/** Without Content-Length a cut download looks complete, so two sizes must match. A cut zip shows. */
async function downloadWhole(download, context) {
    let longest = 0;
    for (let tries = 0; tries < MOST_UNFRAMED_TRIES; tries++) {
        const result = await download();
        if (result.isFramed || result.size === longest || (0,identify/* isZipFile */.G5)(result))
            return result;
        longest = Math.max(longest, result.size);
        (0,core_context/* log */.Rm)(context, 'info', 'The download states no length. Fetching it again, to see that it is whole.');
    }
    throw new errors/* SignstepError */.C_('bad-result', 'The download states no length, and has another each time.');
}
/** The artifact that a request was made with. Its name is empty if the service gives none. */
async function downloadUnsigned(api, id, signing) {
    const target = { ...targetFor([], signing), name: 'the unsigned artifact, for comparison' };
    const download = await downloadWhole(() => (0,signing_routes/* downloadArtifact */.bk)(api, id, 'Unsigned', target), api.context);
    return { path: download.path, size: download.size, name: (0,files_names/* safeFileName */.Tx)(download.fileName) ?? '' };
}

;// CONCATENATED MODULE: ./build/files/zip/contents.js



/** The files in a zip that is only looked into, so that its names and links do not matter. */
async function tryUnpack(zip, sent, { scratch, signal }) {
    try {
        const entries = await (0,listing/* listZip */.o)(zip);
        if (entries.some(({ readable }) => !readable)) {
            return { damaged: false, reason: 'it is encrypted, or packed by a rare method' };
        }
        const limitBytes = (0,reader/* unpackLimit */.kO)(zip, sent);
        return await (0,reader/* unpackZip */.Yg)(zip, entries, { scratch, signal, limitBytes });
    }
    catch (error) {
        if (!(error instanceof damage/* DamagedZipError */.h))
            throw error;
        return { damaged: true, reason: error.reason };
    }
}

;// CONCATENATED MODULE: ./build/signing/receive/unzip.js






/** Unpacks a result whose files are to be placed. Their names go below `folder`. */
async function unpackResult(zip, sent, folder, workspace) {
    // A zip may list its own top folder, as "/" or "./".
    const listed = (await (0,listing/* listZip */.o)(zip)).filter(({ kind, name }) => kind !== 'folder' || /[^/]/.test(name));
    for (const entry of listed)
        refuseUnsafe(entry);
    const below = listed.map((entry) => ({ ...entry, name: external_node_path_.posix.join(folder ?? '', entry.name) }));
    const files = withSentNames(below.filter(({ kind }) => kind === 'file'), sent ?? []);
    requireWhole(files, sent);
    const limitBytes = (0,reader/* unpackLimit */.kO)(zip, sent);
    return {
        files: await (0,reader/* unpackZip */.Yg)(zip, files, { ...workspace, limitBytes }),
        originals: sent,
        folders: below.filter(({ kind }) => kind === 'folder').map(({ name }) => name),
    };
}
function badResult(message) {
    const hint = "Look at the signed artifact on the request's page.";
    return new errors/* SignstepError */.C_('bad-result', message, { hint });
}
function refuseUnsafe({ name, kind, readable }) {
    const problem = kind === 'link' ? 'is a link' : (0,files_names/* nameProblem */.rH)(name);
    if (problem)
        throw badResult(`The result is not safe to unpack: its entry ${name} ${problem}.`);
    if (kind === 'file' && !readable) {
        throw badResult(`The result's entry ${name} is encrypted, or packed by a rare method.`);
    }
}
/** The service ignores case, and may give a name back in another. */
function withSentNames(entries, sent) {
    const returned = new Set(entries.map(({ name }) => name));
    const sentNames = new Set(sent.map(({ name }) => name));
    const unreturned = new Map([...sentNames].filter((name) => !returned.has(name)).map((name) => [(0,files_names/* foldName */.zN)(name), name]));
    return entries.map((entry) => {
        const name = sentNames.has(entry.name) ? undefined : unreturned.get((0,files_names/* foldName */.zN)(entry.name));
        return name === undefined ? entry : { ...entry, name };
    });
}
function requireWhole(files, sent) {
    const names = files.map(({ name }) => name);
    const twice = (0,files_names/* findClash */.RZ)(names, (name) => name);
    if (twice)
        throw badResult(`The result holds ${twice[0]} twice.`);
    const returned = new Set(names);
    const missing = (sent ?? []).map(({ name }) => name).filter((name) => !returned.has(name));
    if (missing.length > 0)
        throw badResult(`The result lacks ${(0,core_text/* listNames */.Zv)(missing)}, which was sent.`);
    if (files.length === 0)
        throw badResult('The result is a zip with no file in it.');
}

;// CONCATENATED MODULE: ./build/signing/receive/open.js






/** Decides whether a download is one file or a zip of them, and checks that it is whole. */
async function openResult(download, unsigned, fetched, { skipDecompress, unpacksAnyZip }, workspace) {
    const isZip = (0,identify/* isZipFile */.G5)(download);
    const unpack = (sent, folder) => unpackResult(download, sent, folder, workspace);
    if (unsigned.kind === 'file') {
        const { file } = unsigned;
        // A signature that the service adds can come only in a zip, along with the file.
        if (isZip && !(0,identify/* isZipFile */.G5)(file)) {
            return withOriginals(await unpack([file], external_node_path_.posix.dirname(file.name)), [file]);
        }
        return withOriginals(await asOneFile({ ...download, name: file.name }, file, workspace), [
            file,
        ]);
    }
    if (unsigned.kind === 'tree') {
        if (!isZip)
            throw new damage/* DamagedZipError */.h('it does not begin as a zip does');
        const tree = await unpack(unsigned.files);
        if (!skipDecompress)
            return withOriginals(tree, unsigned.files);
        return {
            files: [{ ...(await hashed(download, workspace)), entries: tree.files }],
            originals: [{ name: download.name, path: '', size: 0, entries: [...unsigned.files] }],
        };
    }
    if (fetched?.name && isZip && !skipDecompress && !(0,identify/* isZipFile */.G5)(fetched))
        return unpack([fetched]);
    const isArchive = /\.zip$/i.test(download.name) || (unpacksAnyZip && isZip);
    if (skipDecompress || !isArchive)
        return asOneFile(download, fetched, workspace);
    const sent = fetched && (await tryUnpack(fetched, undefined, workspace));
    return unpack(Array.isArray(sent) ? sent : undefined);
}
function withOriginals(signed, files) {
    const byName = new Map(files.map((file) => [file.name, file]));
    return {
        files: signed.files.map((file) => ({ ...file, original: byName.get(file.name) })),
        originals: signed.originals,
    };
}
async function hashed(download, { signal }) {
    const sha256 = download.sha256 ?? (await (0,files_content/* sha256Of */.Bj)(download, signal));
    return { path: download.path, name: download.name, size: download.size, sha256, mode: undefined };
}
/** A zip that stays packed has its checksums checked all the same. */
async function asOneFile(download, sent, workspace) {
    const file = await hashed(download, workspace);
    const original = sent && { path: sent.path, size: sent.size, name: file.name };
    if (!(0,identify/* isZipFile */.G5)(sent ?? file))
        return { files: [file], originals: original && [original] };
    const before = original && (await tryUnpack(original, undefined, workspace));
    const known = Array.isArray(before) ? before : undefined;
    const entries = await tryUnpack(file, known, workspace);
    if (!Array.isArray(entries) && entries.damaged && (known || !sent)) {
        throw new damage/* DamagedZipError */.h(entries.reason);
    }
    return {
        files: [{ ...file, entries: Array.isArray(entries) ? entries : undefined }],
        originals: original && [{ ...original, entries: known }],
    };
}

;// CONCATENATED MODULE: ./build/signing/receive/index.js









/** The unsigned artifact only makes verification stricter, so it is not waited for long. */
const UNSIGNED_RETRY_MS = 5000;
/** Downloads a request's result into scratch files. */
async function receive({ id }, unsigned, signing, context) {
    const { plan, scratch, gateway } = signing;
    const localFiles = localFilesOf(unsigned);
    const target = {
        ...targetFor(localFiles, signing),
        name: unsigned.kind === 'file' ? external_node_path_.basename(unsigned.file.path) : 'the signed artifact',
        wantsHash: (fileName) => plan.skipDecompress || !willBeUnpacked(unsigned, fileName),
    };
    let fetched = unsigned.kind === 'workflow-artifact' ? unsigned.fetched : undefined;
    const attempt = async () => {
        const download = await downloadWhole(() => gateway.download(id, target, context), context);
        const file = { ...download, name: nameOf(download, id, unsigned) };
        if (unsigned.kind === 'link' && unsigned.sha256 === download.sha256)
            fetched ??= file;
        if (localFiles.length === 0)
            fetched ??= await fetchUnsigned(id, signing, context);
        return openResult(file, unsigned, fetched, plan, { scratch, signal: context.signal });
    };
    const signed = await attempt()
        .catch((error) => {
        if (!(error instanceof damage/* DamagedZipError */.h))
            throw error;
        (0,core_context/* log */.Rm)(context, 'info', `${error.message} Downloading it again.`);
        return attempt();
    })
        .catch((error) => {
        const isBadResult = error instanceof errors/* SignstepError */.C_ && error.code === 'bad-result';
        throw isBadResult ? (0,errors/* addHint */.hG)(error, 'No file was changed.') : error;
    });
    (0,files_select/* refuseChanged */.dT)(localFiles);
    return signed;
}
function willBeUnpacked({ kind }, fileName = '') {
    if (kind === 'file' || kind === 'link')
        return false;
    return kind === 'tree' || /\.zip$/i.test(fileName);
}
/** Without it, a file that came back as it went could not be told from one that was signed. */
async function fetchUnsigned(id, signing, context) {
    const { plan, api } = signing;
    if (plan.verify !== 'strict' || !api)
        return undefined;
    try {
        return await downloadUnsigned(api.within(context, Math.min(plan.retryMs, UNSIGNED_RETRY_MS)), id, signing);
    }
    catch (error) {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        (0,core_context/* log */.Rm)(context, 'info', `The result is verified without comparing it to what was sent. ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}
function nameOf({ fileName }, id, unsigned) {
    if (unsigned.kind === 'tree')
        return unsigned.zipName;
    if (unsigned.kind === 'workflow-artifact' && unsigned.fetched)
        return unsigned.fetched.name;
    const given = (0,files_names/* safeFileName */.Tx)(fileName);
    if (given !== undefined)
        return given;
    if (unsigned.kind === 'link')
        return unsigned.fileName;
    // Several collected results need names of their own.
    return unsigned.kind === 'collected' ? `signed-artifact-${id}` : 'signed-artifact';
}

;// CONCATENATED MODULE: ./build/signing/wait/schedule.js
const FIRST_GAP_MS = 250;
const STEADY_GAP_MS = 1000;
const LONGEST_GAP_MS = 15_000;
const DEFAULT_WAIT_MS = 600_000;
const APPROVAL_ALLOWANCE_MS = 3_600_000;
/** The pause after the poll numbered `polls`, from 0: a tenth of the time waited, within bounds. */
function pollGapMs(polls, waitedMs, jitter) {
    const shortestMs = Math.min(FIRST_GAP_MS * 2 ** polls, STEADY_GAP_MS);
    const gapMs = Math.min(Math.max(waitedMs / 10, shortestMs), LONGEST_GAP_MS);
    // Always short of the gap, so that the poll's own time fits into it too.
    return gapMs * (0.85 + jitter / 10);
}
/** What is left of the default timeout, if the request stays as it is now. */
function defaultWaitLeftMs(waitedMs, approvalMs, awaitsApproval) {
    const allowanceMs = Math.min(awaitsApproval ? Infinity : approvalMs, APPROVAL_ALLOWANCE_MS);
    return DEFAULT_WAIT_MS + allowanceMs - waitedMs;
}

;// CONCATENATED MODULE: ./build/signing/request/track.js

/** Adds a request to the signing, and tells the caller of it. */
function track(created, index, isOwn, signing) {
    const { plan, gateway, api } = signing;
    const { signingRequestId: id, webLink } = created;
    const request = {
        index,
        id,
        webLink,
        downloadUrl: gateway.downloadUrl(id),
        isOwn,
        cancelIfAbandoned: isOwn && plan.cancelAbandoned && plan.wait && api !== undefined,
        isSubmitted: !isOwn,
        status: undefined,
    };
    signing.requests.push(request);
    (0,tracked/* announce */.iP)(request, signing.context);
    return request;
}

;// CONCATENATED MODULE: ./build/signing/request/submit.js





/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;
/** Makes a new request. */
async function submit_submit(unsigned, index, signing, context) {
    const { plan, gateway, scratch, checks } = signing;
    const state = {};
    try {
        await gateway.submit(unsigned, {
            scratch,
            context,
            creating: withGrace(context),
            async begin(bytes) {
                if (plan.source.kind === 'files')
                    await checks.done;
                (0,errors/* throwIfAborted */.Te)(context.signal);
                state.beganAt = context.clock.now();
                return { ...plan.submission, cancellationTimeoutInSeconds: backstopSeconds(plan, bytes) };
            },
            onCreated(created) {
                state.request = track(created, index, true, signing);
            },
        });
    }
    catch (error) {
        const hasBegun = state.beganAt !== undefined;
        if (hasBegun)
            signing.failedSubmits.add(error);
        const isInDoubt = error instanceof errors/* SignstepError */.C_ && ['unclear', 'aborted'].includes(error.code);
        if (!hasBegun || !isInDoubt)
            await gateway.withdraw?.(unsigned);
        throw error;
    }
    finally {
        if (state.beganAt !== undefined)
            (0,core_context/* endStage */.OE)(context, 'submit', state.beganAt);
    }
    if (!state.request)
        throw new errors/* SignstepError */.C_('internal', 'The submit made no request.');
    state.request.isSubmitted = true;
    return state.request;
}
/** An attempt that is under way may finish, but no new one starts. */
function withGrace(context) {
    const { signal, clock } = context;
    const later = new AbortController();
    const abortSoon = () => clock.timeout(CREATION_GRACE_MS).addEventListener('abort', () => later.abort());
    if (signal.aborted)
        later.abort();
    signal.addEventListener('abort', abortSoon, { once: true });
    return {
        ...context,
        signal: later.signal,
        clock: { ...clock, sleep: (ms) => clock.sleep(ms, signal) },
    };
}
/** For a runner that vanishes. It lies past the point at which this process would give up. */
function backstopSeconds(plan, bytes) {
    if (!plan.cancelAbandoned || !plan.wait)
        return undefined;
    const waitMs = plan.waitLimitMs ?? DEFAULT_WAIT_MS + APPROVAL_ALLOWANCE_MS;
    const ms = waitMs + plan.retryMs + bytes / SLOWEST_UPLOAD_BYTES_PER_MS + 60_000;
    return Math.min(Math.ceil(ms / 1000), limits/* LIMITS */.b1.cancellationSeconds);
}

;// CONCATENATED MODULE: ./build/signing/request/obtain.js




/** Gives the request for an artifact. From here on, all requests take the same way. */
async function obtainRequest(unsigned, index, signing, context) {
    const request = unsigned.kind === 'collected'
        ? track({ signingRequestId: unsigned.id, webLink: unsigned.webLink }, index, false, signing)
        : await submit_submit(unsigned, index, signing, context);
    await learnLink(request, signing, context);
    return request;
}
/** The connector's Status gives the link itself. */
async function learnLink(request, { api, gateway }, context) {
    if (request.webLink || !api || gateway.fetchesFromRun)
        return;
    request.webLink = await (0,signing_routes/* readWebLink */.pG)(api.briefly(context), request.id).catch(() => undefined);
    if (request.webLink)
        (0,tracked/* announce */.iP)(request, context);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(57975);
// EXTERNAL MODULE: ./build/formats/scan.js
var scan = __nccwpck_require__(53942);
// EXTERNAL MODULE: ./build/formats/cms/algorithms.js
var algorithms = __nccwpck_require__(26275);
// EXTERNAL MODULE: ./build/formats/cms/certificate.js
var cms_certificate = __nccwpck_require__(66206);
// EXTERNAL MODULE: ./build/formats/cms/der.js
var der = __nccwpck_require__(23262);
// EXTERNAL MODULE: ./build/formats/cms/signed-data.js
var signed_data = __nccwpck_require__(3922);
// EXTERNAL MODULE: ./build/formats/cms/signer-check.js
var signer_check = __nccwpck_require__(43798);
// EXTERNAL MODULE: ./build/formats/cms/timestamp.js
var timestamp = __nccwpck_require__(53085);
// EXTERNAL MODULE: ./build/formats/keys/armour.js
var armour = __nccwpck_require__(46482);
// EXTERNAL MODULE: ./build/formats/keys/key-file.js + 1 modules
var key_file = __nccwpck_require__(16181);
// EXTERNAL MODULE: ./build/formats/keys/missing-key.js
var missing_key = __nccwpck_require__(56526);
// EXTERNAL MODULE: ./build/formats/digests.js
var formats_digests = __nccwpck_require__(13102);
;// CONCATENATED MODULE: ./build/formats/detached/subjects.js




function subjectOf(content) {
    return { algorithm: 'sha256', value: (0,formats_digests/* digestOf */.ol)('sha256', content).toString('hex') };
}
/**
 * The reading of a file that holds what it signs. Its signatures are checked at once, so that only
 * digests stay in memory, and `outcome` is given out for each file that is one of `subjects`.
 */
async function readingOfEnvelope(subjects, outcome, { isAttestation = false, isText = false } = {}) {
    await outcome.catch(() => undefined);
    const algorithms = subjects.map(({ algorithm }) => algorithm);
    const values = new Set(subjects.map(({ value }) => value));
    const isSubject = async (content) => {
        const digests = await (0,formats_digests/* digestsOf */.nw)(algorithms, content);
        return [...digests.values()].some((digest) => values.has(digest.toString('hex')));
    };
    return {
        isAttestation,
        subjects,
        async check(content) {
            if (await isSubject((0,formats_reader/* streamAll */.Uv)(content)))
                return outcome;
            if (isText && (await isSubject((0,scan/* withCrlf */.OX)((0,formats_reader/* streamAll */.Uv)(content)))))
                return outcome;
            throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
        },
    };
}

;// CONCATENATED MODULE: ./build/formats/detached/cms.js













const DATA = '1.2.840.113549.1.7.1';
/** In hex: a sequence, its length in any form, and the OID of signed data. */
const DER_START = /^30(?:[0-7].|80|81..|82.{4}|83.{6}|84.{8})06092a864886f70d010702/;
const PEM_START = /^-----BEGIN (?:CMS|PKCS7|PKCS #7 SIGNED DATA)-----/;
const cms = {
    title: 'a CMS signature',
    extensions: /\.(p7s|p7m|p7|cms|sig|sign|signature)(\.(pem|der))?$/i,
    hasTimestamps: true,
    hasMark: true,
    async read(file, head, keys) {
        const isPem = PEM_START.test(head.text);
        if (!isPem && !DER_START.test(head.bytes.toString('hex', 0, 32)))
            return undefined;
        const bytes = await (0,scan/* readWhole */.oD)(file);
        const data = (0,signed_data/* readSignedData */.f)((0,der/* parse */.qg)(isPem ? fromPem((0,scan/* asciiOf */.Z)(bytes)) : bytes));
        // Bundles of certificates and catalogs are CMS too, but sign no other file.
        if (data.signers.length === 0 || (data.content && data.contentType !== DATA))
            return undefined;
        if (data.content) {
            const message = (0,der/* contentOf */.$E)(data.content);
            return readingOfEnvelope([subjectOf(message)], checkCms(data, () => [message], keys));
        }
        return {
            isAttestation: false,
            subjects: data.signers.flatMap(statedDigest),
            check: (content) => checkCms(data, () => (0,formats_reader/* streamAll */.Uv)(content), keys),
        };
    },
};
function checkCms(data, content, keys) {
    return (0,missing_key/* checkWithKnownKeys */.e)(data.signers, async (signer) => {
        const isBare = data.certificates.length === 0;
        const certificates = isBare ? await certificatesFor(signer, keys) : data.certificates;
        const { certificate, digest } = await (0,signer_check/* checkSigner */.JQ)(signer, { ...data, certificates }, content());
        return (0,cms_certificate/* describeSignature */.iL)(certificate, digest, await (0,timestamp/* timestampOf */.U)(signer, certificates));
    });
}
function statedDigest(signer) {
    if (!signer.signed)
        return [];
    const digest = (0,der/* contentOf */.$E)((0,der/* only */.j6)(signer.signed.attributes.get(signer_check/* MESSAGE_DIGEST */.FQ)));
    return [{ algorithm: (0,algorithms/* methodOf */.N)(signer).digest, value: digest.toString('hex') }];
}
async function certificatesFor(signer, keys) {
    const given = await (0,key_file/* keysFrom */.hi)(keys, 'x509');
    const certificates = given.flatMap(({ certificate }) => certificate ? (0,der/* parse */.qg)(certificate.raw) : []);
    try {
        (0,cms_certificate/* findCertificate */.$$)(certificates, signer.certificateId);
    }
    catch {
        throw new missing_key/* MissingKey */.M("the signer's certificate");
    }
    return certificates;
}
function fromPem(text) {
    const [block, another] = (0,armour/* readBlocks */.v)(text);
    if (!block)
        throw (0,problem/* broken */.mw)('the PEM block has no end');
    if (another || !text.trimEnd().endsWith(`END ${block.label}-----`))
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    return block.bytes;
}

// EXTERNAL MODULE: ./build/formats/json/value.js
var json_value = __nccwpck_require__(3719);
// EXTERNAL MODULE: ./build/formats/cms/signature-value.js
var signature_value = __nccwpck_require__(59891);
// EXTERNAL MODULE: ./build/formats/keys/public-key.js
var public_key = __nccwpck_require__(95409);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __nccwpck_require__(4573);
;// CONCATENATED MODULE: ./build/formats/detached/raw-shape.js


/** The size of an RSA signature with 16,384 bits. */
const MOST_RAW_BYTES = 2048;
const MOST_ECDSA_DER_BYTES = 141;
const LEAST_ECDSA_DER_BYTES = 48;
/** The bytes in each of the two numbers of an ECDSA signature, by curve. */
const CURVE_BYTES = new Map([
    ['prime256v1', 32],
    ['secp256k1', 32],
    ['brainpoolP256r1', 32],
    ['secp384r1', 48],
    ['brainpoolP384r1', 48],
    ['brainpoolP512r1', 64],
    ['secp521r1', 66],
]);
/** Whether `bytes` could be a raw signature by some key. They carry no mark that says so. */
function looksRaw(bytes) {
    const hasRsaSize = bytes.length >= 128 && bytes.length % 64 === 0;
    const hasP1363Size = [...CURVE_BYTES.values()].includes(bytes.length / 2);
    if (ecdsaDerBytes(bytes) !== undefined)
        return true;
    return (hasRsaSize || hasP1363Size) && !isText(bytes);
}
/** The size of the longer number of an ECDSA signature in DER, and undefined for anything else. */
function ecdsaDerBytes(bytes) {
    if (bytes.length < LEAST_ECDSA_DER_BYTES || bytes.length > MOST_ECDSA_DER_BYTES)
        return undefined;
    try {
        const sizes = (0,der/* childrenOf */.LU)((0,der/* parse */.qg)(bytes)).map((number) => (0,der/* contentOf */.$E)(number, der/* TAG */.Dk.integer).length);
        return sizes.length === 2 ? Math.max(...sizes) : undefined;
    }
    catch {
        return undefined;
    }
}
/** A checksum in hex has just the size of a signature. */
function isText(bytes) {
    const isUtf16 = /^\ufeff?[\t\n\r -~]+$/.test(bytes.toString('utf16le'));
    return isUtf16 || ((0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0));
}

// EXTERNAL MODULE: ./build/formats/cms/rsa-padding.js
var rsa_padding = __nccwpck_require__(7635);
;// CONCATENATED MODULE: ./build/formats/detached/rsa-methods.js





/**
 * The methods that an RSA signature can have been made by. Its padding gives the digest away, so
 * the content need not be hashed with each one. The verification itself is left to OpenSSL.
 */
function rsaMethods(key, signature) {
    const pss = (digest) => ({ scheme: 'rsa-pss', digest });
    // OpenSSL does not decrypt with a key that is marked for PSS alone.
    if (key.asymmetricKeyType === 'rsa-pss')
        return formats_digests/* DIGEST_NAMES */.A6.map(pss);
    const digestInfo = (0,rsa_padding/* openPkcs1 */.l)(key, signature);
    if (digestInfo)
        return [{ scheme: 'rsa-pkcs1', digest: digestIn(digestInfo).name }];
    return formats_digests/* DIGEST_NAMES */.A6.filter((digest) => (0,rsa_padding/* openPss */.t)(key, signature, digest)).map(pss);
}
function digestIn(digestInfo) {
    try {
        return (0,algorithms/* readDigestInfo */.e)((0,der/* parse */.qg)(digestInfo));
    }
    catch (error) {
        if (error instanceof problem/* SignatureProblem */.MH && error.state === 'not-checked')
            throw error;
        throw (0,problem/* notChecked */.lb)('the signature does not name its digest algorithm');
    }
}

;// CONCATENATED MODULE: ./build/formats/detached/bare-value.js








/** A number that is this much shorter than its curve's is from a smaller curve. */
const MOST_LEADING_ZEROS = 8;
/**
 * Checks a signature value that names neither its key nor its algorithm. An RSA value shows which
 * key made it. With ECDSA another key looks just like changed content, so a key of the right size
 * is taken for the signer's, unless the value `mayBeForeign`.
 */
async function checkBareValue(value, candidates, content, { mayBeForeign = false } = {}) {
    let isKeyKnown = false;
    for (const candidate of candidates) {
        const { key } = candidate;
        for (const methods of planRounds(key, value)) {
            if (methods.length === 0)
                continue;
            const method = await (0,signature_value/* findMethod */.X)(methods, key, value, content());
            if (method)
                return (0,public_key/* describeSigner */.cg)(candidate, method.digest);
            isKeyKnown ||= key.asymmetricKeyType === 'rsa' || !mayBeForeign;
        }
    }
    throw isKeyKnown ? (0,problem/* broken */.mw)(signer_check/* WRONG_VALUE */.Yb) : new missing_key/* MissingKey */.M();
}
/** The methods to try, with one pass over the content for each round. */
function planRounds(key, value) {
    const { modulusLength = 0, namedCurve = '' } = key.asymmetricKeyDetails ?? {};
    if (key.asymmetricKeyType?.startsWith('rsa')) {
        return value.length === Math.ceil(modulusLength / 8) ? [rsaMethods(key, value)] : [];
    }
    const numberBytes = CURVE_BYTES.get(namedCurve);
    const scheme = numberBytes && ecdsaScheme(value, numberBytes);
    if (!scheme)
        return [];
    // ECDSA does not show its digest, so the one that goes with the curve is tried first, alone.
    const methods = formats_digests/* DIGEST_NAMES */.A6.map((digest) => ({ scheme, digest }));
    const isUsual = ({ digest }) => formats_digests/* DIGEST_BYTES */.x4[digest] === Math.min(numberBytes, 64);
    return [methods.filter(isUsual), methods.filter((method) => !isUsual(method))];
}
function ecdsaScheme(value, numberBytes) {
    const derBytes = ecdsaDerBytes(value);
    if (derBytes === undefined)
        return value.length === 2 * numberBytes ? 'ecdsa-p1363' : undefined;
    // DER adds a byte to a number whose first bit is set.
    const fits = derBytes <= numberBytes + 1 && derBytes > numberBytes - MOST_LEADING_ZEROS;
    return fits ? 'ecdsa-der' : undefined;
}

;// CONCATENATED MODULE: ./build/formats/detached/in-toto.js





const STATEMENT_TYPE = 'https://in-toto.io/Statement/';
/**
 * SLSA provenance, or a summary of it. The service adds it as a plain file, and its signature as
 * another, so the verdict on a file that it names is `unsigned`.
 */
const inToto = {
    title: 'an in-toto statement',
    extensions: /\.(in-?toto|provenance)\.jsonl?$/i,
    hasTimestamps: false,
    hasMark: true,
    async read(file, { text }) {
        if (!text.startsWith('{') || !/"(_type|predicateType)"/.test(text))
            return undefined;
        const subjects = statementSubjects(await (0,scan/* readWhole */.oD)(file));
        return subjects && readingOfEnvelope(subjects, Promise.resolve([]), { isAttestation: true });
    },
};
/** The digests that a statement names, or one statement a line. Undefined for other content. */
function statementSubjects(bytes) {
    const { text } = (0,text_file/* decodeText */.g7)(bytes);
    const whole = (0,json_value/* parseJson */.qF)(text);
    const statements = [];
    for (const line of whole === undefined ? text.trim().split('\n') : [text]) {
        const value = whole ?? (0,json_value/* parseJson */.qF)(line);
        if (!isStatement(value))
            return undefined;
        statements.push(value);
    }
    return statements.flatMap(({ subject }) => (0,json_value/* objectsIn */.Qv)(subject)).flatMap(digestsIn);
}
function isStatement(value) {
    return ((0,json_value/* isObject */.Gv)(value) && typeof value._type === 'string' && value._type.startsWith(STATEMENT_TYPE));
}
function digestsIn({ digest }) {
    return formats_digests/* DIGEST_NAMES */.A6.flatMap((algorithm) => {
        const value = (0,json_value/* isObject */.Gv)(digest) && digest[algorithm];
        return typeof value === 'string' ? { algorithm, value: value.toLowerCase() } : [];
    });
}

;// CONCATENATED MODULE: ./build/formats/detached/dsse.js









const START = /^\{\s*"(?:payload|payloadType|signatures)"\s*:/;
const IN_TOTO = /^application\/vnd\.in-toto(\.[\w-]+)?\+json$/;
const dsse = {
    title: 'a DSSE envelope',
    extensions: /\.dsse(\.jsonl?)?$/i,
    hasTimestamps: false,
    hasMark: true,
    async read(file, head, keys) {
        if (!START.test(head.text))
            return undefined;
        const bytes = await (0,scan/* readWhole */.oD)(file);
        const envelope = (0,json_value/* parseJson */.qF)(bytes);
        if (envelope === undefined && bytes.includes('"payloadType"')) {
            const isList = (0,json_value/* parseJson */.qF)(bytes.subarray(0, bytes.indexOf('\n') + 1)) !== undefined;
            throw isList ? (0,problem/* notChecked */.lb)('a file of several envelopes is not supported') : (0,der/* malformed */.Qm)();
        }
        if (!(0,json_value/* isObject */.Gv)(envelope))
            return undefined;
        const { payloadType, payload: encoded, signatures } = envelope;
        if (typeof payloadType !== 'string' || typeof encoded !== 'string')
            return undefined;
        const payload = Buffer.from(encoded, 'base64');
        const named = IN_TOTO.test(payloadType) ? statementSubjects(payload) : undefined;
        const isAttestation = named !== undefined;
        const prefix = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
        const outcome = checkEnvelope(signatures, [Buffer.from(prefix), payload], keys, isAttestation);
        return readingOfEnvelope([subjectOf(payload), ...(named ?? [])], outcome, { isAttestation });
    },
};
async function checkEnvelope(signatures, message, keys, isAttestation) {
    const candidates = await (0,key_file/* keysFrom */.hi)(keys, 'x509');
    const entries = (0,json_value/* objectsIn */.Qv)(signatures);
    if (entries.length === 0)
        throw (0,der/* malformed */.Qm)();
    // The service signs attestations with a key of its own, and an envelope need not name its key.
    const mayBeForeign = isAttestation || entries.length > 1;
    return (0,missing_key/* checkWithKnownKeys */.e)(entries, ({ sig }) => {
        if (typeof sig !== 'string')
            throw (0,der/* malformed */.Qm)();
        return checkBareValue(Buffer.from(sig, 'base64'), candidates, () => message, { mayBeForeign });
    });
}

// EXTERNAL MODULE: ./build/formats/openpgp/check.js + 1 modules
var check = __nccwpck_require__(74463);
// EXTERNAL MODULE: ./build/formats/openpgp/packets.js
var packets = __nccwpck_require__(92950);
;// CONCATENATED MODULE: ./build/formats/detached/openpgp.js




/** In hex: a version, the signature type of a binary or text file, and in version 4 two algorithms. */
const BODY_START = /^(?:03050[01]|0[456]0[01][01].0.)/;
const openpgp = {
    title: 'an OpenPGP signature',
    extensions: /\.(asc|sig|sign|gpg|pgp)$/i,
    hasTimestamps: false,
    hasMark: true,
    async read(file, head, keys) {
        if (!head.text.startsWith(check/* ARMOUR_START */.yz) && !startsAsPacket(head.bytes))
            return undefined;
        const signatures = (0,check/* readSignatures */.fc)(await (0,scan/* readWhole */.oD)(file, check/* MOST_OPENPGP_BYTES */.Od));
        return {
            isAttestation: false,
            // Its digest is of the content and of the signature's own fields together.
            subjects: [],
            check(signed) {
                const content = () => (0,formats_reader/* streamAll */.Uv)(signed);
                return (0,check/* checkOpenPgp */.Qu)(signatures.map((signature) => ({ signature, content })), keys);
            },
        };
    },
};
function startsAsPacket(bytes) {
    const fields = new packets/* Fields */.C8(bytes);
    try {
        const { tag } = (0,packets/* readPacketHeader */.as)(fields);
        return tag === packets/* PACKET */.hY.signature && BODY_START.test(fields.rest.toString('hex', 0, 4));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/formats/detached/raw.js






const raw = {
    title: 'a raw signature',
    extensions: /\.(sig|sign|signature|raw|rsa|ec)$/i,
    hasTimestamps: false,
    hasMark: false,
    async read(file, { bytes: value }, keys) {
        if (file.size > MOST_RAW_BYTES || !looksRaw(value))
            return undefined;
        const candidates = await (0,key_file/* keysFrom */.hi)(keys, 'x509');
        return {
            isAttestation: false,
            subjects: candidates.flatMap((candidate) => revealedDigest(value, candidate)),
            check: async (content) => [await checkBareValue(value, candidates, () => (0,formats_reader/* streamAll */.Uv)(content))],
        };
    },
};
/** With PKCS #1 v1.5 padding, the signer's key uncovers the digest. */
function revealedDigest(value, { key }) {
    const digestInfo = (0,rsa_padding/* openPkcs1 */.l)(key, value);
    if (!digestInfo)
        return [];
    const digest = digestIn(digestInfo);
    return [{ algorithm: digest.name, value: digest.value.toString('hex') }];
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __nccwpck_require__(38321);
;// CONCATENATED MODULE: ./build/formats/detached/smime.js








const HEADER = /^[\w-]+:/;
const CLEAR = /^content-type:\s*multipart\/signed[^]*pkcs7-signature/im;
const OPAQUE = /^content-type:\s*application\/(?:x-)?pkcs7-mime[^]*signed-data/im;
const BOUNDARY = /boundary=(?:"([^"]{1,70})"|([^\s;]{1,70}))/i;
/** What a signer may put before the file's text, to make a MIME entity of it. */
const TEXT_HEADER = /^content-type: text\/plain[^\n]*\n\r?\n/i;
const smime = {
    title: 'an S/MIME message',
    extensions: /\.(msg|eml|smime)$/i,
    hasTimestamps: true,
    hasMark: true,
    async read(file, head, keys) {
        if (!HEADER.test(head.text))
            return undefined;
        const { headers } = splitEntity(head.text);
        const isClear = CLEAR.test(headers);
        if (!isClear && !OPAQUE.test(headers))
            return undefined;
        const text = (await (0,scan/* readWhole */.oD)(file)).toString('latin1');
        const { data, message } = isClear ? await readClear(text) : readOpaque(text);
        if (data.signers.length === 0)
            throw (0,der/* malformed */.Qm)();
        const outcome = checkCms(data, () => [message], keys);
        return readingOfEnvelope(sourcesOf(message), outcome, { isText: true });
    },
};
function splitEntity(text) {
    const blankLine = /\n\r?\n/.exec(text);
    if (!blankLine)
        return { headers: text, body: '' };
    const bodyStart = blankLine.index + blankLine[0].length;
    return { headers: text.slice(0, blankLine.index), body: text.slice(bodyStart) };
}
function signedDataIn(entity) {
    return (0,signed_data/* readSignedData */.f)((0,der/* parse */.qg)(Buffer.from(splitEntity(entity).body, 'base64')));
}
function readOpaque(text) {
    const data = signedDataIn(text);
    return { data, message: (0,der/* contentOf */.$E)(data.content) };
}
async function readClear(text) {
    const [, quoted, bare] = BOUNDARY.exec(splitEntity(text).headers) ?? [];
    const [, first, second, end] = text.split(`\n--${quoted ?? bare ?? ''}`, 4);
    if (!first || !second || !end?.startsWith('--')) {
        throw (0,problem/* broken */.mw)('the message is not a text and a signature');
    }
    const data = signedDataIn(second);
    // The line end before a boundary belongs to the boundary. Only the signed digest can tell
    // whether a CR there is part of it, and whether the text's own line ends were converted since.
    const whole = first.slice(first.indexOf('\n') + 1);
    const withoutCr = Buffer.from(whole.replace(/\r$/, ''), 'latin1');
    const canonical = await (0,consumers_.buffer)((0,scan/* withCrlf */.OX)([withoutCr]));
    const [stated] = data.signers.flatMap(statedDigest);
    const message = [withoutCr, Buffer.from(whole, 'latin1')].find((form) => stated && (0,formats_digests/* digestOf */.ol)(stated.algorithm, form).toString('hex') === stated.value);
    return { data, message: message ?? canonical };
}
/** The files that a signer makes `message` of: it may add a header, and turn LF into CRLF. */
function sourcesOf(message) {
    const text = message.toString('latin1');
    const forms = new Set([text, text.replace(TEXT_HEADER, '')]);
    if (!/(?<!\r)\n/.test(text)) {
        for (const form of [...forms])
            forms.add(form.replaceAll('\r\n', '\n'));
    }
    return [...forms].map((form) => subjectOf(Buffer.from(form, 'latin1')));
}

;// CONCATENATED MODULE: ./build/formats/detached/index.js










/** A file is of the first kind that reads it. Raw signatures have no mark, so they come last. */
const DETACHED_FORMATS = {
    cms: cms,
    smime: smime,
    openpgp: openpgp,
    dsse: dsse,
    'in-toto': inToto,
    raw: raw,
};
/** Undefined if the file is no signature. A damaged one has the same verdict for any content. */
function readDetached(file, keys, signal) {
    return (0,formats_reader/* withReader */.mp)(file, signal, async (reader) => {
        const bytes = await (0,formats_reader/* readHead */.zy)(reader, MOST_RAW_BYTES);
        const head = { bytes, text: (0,scan/* asciiOf */.Z)(bytes) };
        for (const format of Object.keys(DETACHED_FORMATS)) {
            const reading = await readAs(format, reader, head, keys);
            if (!reading)
                continue;
            return {
                format,
                isAttestation: reading.isAttestation,
                subjects: reading.subjects,
                verify: (content) => (0,formats_reader/* withReader */.mp)(content, signal, (signed) => (0,problem/* verdictOf */.Vj)(format, () => reading.check(signed))),
            };
        }
        return undefined;
    });
}
async function readAs(format, file, head, keys) {
    try {
        return await DETACHED_FORMATS[format].read(file, head, keys);
    }
    catch (error) {
        if (!(error instanceof problem/* SignatureProblem */.MH))
            throw error;
        return { isAttestation: false, subjects: [], check: () => Promise.reject(error) };
    }
}
/** `readDetached` and `verify` in one, for a pair that is known. */
async function verifyDetached(signaturePath, contentPath, keys, signal) {
    const signature = await readDetached({ path: signaturePath, name: '' }, keys, signal);
    return signature?.verify({ path: contentPath, name: '' });
}

;// CONCATENATED MODULE: ./build/verify/pairing.js




/** How many files a signature whose name points to none is tried against. */
const MOST_GUESSES = 20;
/** Finds the detached signatures among files, and gives both files of a pair its verdict. */
async function pairDetachedSignatures(inspected, options) {
    const candidates = new Map([...inspected].filter(([, inspection]) => mayBeSignature(inspection)));
    if (candidates.size === 0)
        return;
    const files = [...inspected.keys()];
    const byName = new Map(files.map((file) => [file.name, file]));
    const contents = files.filter((file) => !candidates.has(file));
    const byStem = (0,lists/* groupBy */.$)(contents, ({ name }) => withoutExtension(name));
    for (const [file, inspection] of candidates) {
        const named = shorterNames(file.name)
            .map((name) => byName.get(name))
            .find(Boolean);
        // Only what the service added is known to be a signature of one of these files.
        const isOurs = inspection.change === 'added';
        const others = isOurs && contents.length <= MOST_GUESSES ? contents : [];
        const guesses = named ? [named] : (byStem.get(withoutExtension(file.name)) ?? others);
        let result;
        for (const content of guesses.slice(0, MOST_GUESSES)) {
            const certificate = () => options.certificate();
            const verdict = await verifyDetached(file.path, content.path, certificate, options.signal);
            if (!verdict)
                break;
            result = { content, verdict };
            if (verdict.state !== 'broken')
                break;
        }
        if (!result || (result.verdict.state === 'broken' && !named && !isOurs))
            continue;
        inspection.verdict = result.verdict;
        const signed = inspected.get(result.content);
        const lacksOwn = signed && ['unsigned', 'not-checked'].includes(signed.verdict.state);
        // A file that signing changed has to answer for that with a signature of its own.
        if (lacksOwn && signed.change !== 'changed' && result.verdict.state === 'intact') {
            signed.verdict = result.verdict;
        }
    }
}
function mayBeSignature({ name, change, verdict }) {
    // A jar's signature block covers a list of digests, so it says nothing by itself.
    if (verdict.format !== 'other' || name.startsWith('META-INF/'))
        return false;
    return change === 'added' || (change !== 'unchanged' && files_names/* SIGNATURE_NAME */.dQ.test(name));
}
function withoutExtension(name) {
    return name.slice(0, name.length - external_node_path_.posix.extname(name).length);
}
/** `a.tar.gz` and `a.tar` and `a` for `a.tar.gz.sig`. */
function shorterNames(name) {
    const shorter = withoutExtension(name);
    return shorter === name ? [] : [shorter, ...shorterNames(shorter)];
}

;// CONCATENATED MODULE: ./build/verify/unchecked.js
// What can be told by name of files whose signatures signstep cannot check.

/** Formats that the service signs in place. */
const SIGNABLE = /\.(cab|cat|rpm|deb|(doc|dot|xls|xlt|ppt|pot|pps)[mb]?|(xla|ppa)m?|v[ds][dstwx]m?|mp[pt]|pub|wiz)$/i;
/** The same, but so common in a build that only a change to one means something. */
const SIGNABLE_TEXT = /\.(xml|json|js|vbs|wsf|manifest|application|vsto)$/i;
const SIGNATURE = /\.(msg|pgp|dsse|p7x|psdsxs)$|(^|\/)META-INF\/[^/]+\.(SF|DSA)$/i;
/** Makes a function that says whether one of `files` may be, or hold, a new signature. */
function signatureSuspector(files) {
    const names = new Set(files.map(({ name }) => name));
    return ({ name, change, verdict }) => {
        if (verdict.format !== 'other' || files_names/* SIGNATURE_NAME */.dQ.test(name) || SIGNATURE.test(name))
            return true;
        // An artifact configuration can give a signature any ending.
        if (change === 'added')
            return names.has(name.replace(/\.[^./]*$/, ''));
        return SIGNABLE.test(name) || (change === 'changed' && SIGNABLE_TEXT.test(name));
    };
}
/** A file shrinks in signing only by an earlier signature that is replaced, or by indentation. */
const REPLACED_SIGNATURE_BYTES = 20_000;
function hasShrunk(name, sizeBefore, size) {
    if (size + 100 < sizeBefore / 10)
        return true;
    return (!SIGNABLE_TEXT.test(name) &&
        sizeBefore - size > Math.max(sizeBefore / 10, REPLACED_SIGNATURE_BYTES));
}

;// CONCATENATED MODULE: ./build/verify/inspect.js










const DEEPEST_ZIP = 4;
/** Signing a package again replaces the signature files there. */
const PACKAGE_SIGNATURE = /^(META-INF\/|package\/services\/digital-signature\/)/;
/** A zip with one of these is a package with a signature format of its own. */
const PACKAGE_MARKS = ['[Content_Types].xml', 'META-INF/MANIFEST.MF', 'AndroidManifest.xml'];
/** Looks at each file's signature, and at what became of it if `originals` are known. */
async function inspectFiles(files, originals, options, depth = 0) {
    // The service ignores case, and may give a name back in another.
    const sent = new Map(originals?.map((original) => [original.name, original]));
    const sentFolded = new Map(originals?.map((original) => [(0,files_names/* foldName */.zN)(original.name), original]));
    const inspected = new Map();
    for (const file of files) {
        await (0,core_context/* checkpoint */.Fn)(inspected.size, options.signal);
        const original = sent.get(file.name) ?? sentFolded.get((0,files_names/* foldName */.zN)(file.name));
        let change = originals ? 'added' : 'unknown';
        if (original)
            change = (await (0,files_content/* haveSameBytes */.At)(original, file)) ? 'unchanged' : 'changed';
        const details = await inspectFile(file, original, change, options, depth);
        inspected.set(file, { name: file.name, change, isEmpty: file.size === 0, ...details });
    }
    await pairDetachedSignatures(inspected, options);
    return [...inspected.values()];
}
function verdict(format, state, reason) {
    return { verdict: { format, state, reason, signatures: [] } };
}
async function inspectFile(file, original, change, options, depth) {
    const type = await (0,identify/* identify */.ls)(file);
    const format = (0,identify/* reportedFormat */.jR)(type);
    const before = change === 'changed' ? original : undefined;
    const formatBefore = before && (before.entries ? 'zip' : (0,identify/* reportedFormat */.jR)(await (0,identify/* identify */.ls)(before)));
    if (formatBefore !== undefined && formatBefore !== 'other' && formatBefore !== format) {
        return verdict(format, 'broken', 'it came back as another kind of file');
    }
    if (format === 'zip')
        return inspectZip(file, before, change, options, depth);
    if (before && format === 'other' && hasShrunk(file.name, before.size, file.size)) {
        return verdict(format, 'broken', 'it came back far smaller than it was sent');
    }
    if (!(0,identify/* isVerifiable */.CC)(type)) {
        return verdict(format, 'not-checked', 'signstep cannot check signatures in this kind of file');
    }
    const found = await verifyEmbedded(file, options);
    if (type.format && before && found.state !== 'unsigned' && found.state !== 'broken') {
        if ((await hasSameContent(type.format, before, file, options.signal)) === false) {
            return verdict(format, 'broken', 'the signed content is not the content that was sent');
        }
    }
    if (!before || found.signatures.length < 2)
        return { verdict: found };
    return newestFirst(found, await verifyEmbedded(before, options));
}
/** Where a signature was added to earlier ones, it is the new one that must be the expected one. */
function newestFirst(found, earlier) {
    const fresh = [...found.signatures];
    const kept = earlier.signatures.flatMap((signature) => {
        const at = fresh.findIndex((each) => (0,external_node_util_.isDeepStrictEqual)(each, signature));
        return at === -1 || fresh.length === 1 ? [] : fresh.splice(at, 1);
    });
    return { verdict: { ...found, signatures: [...fresh, ...kept] }, inherited: kept.length };
}
async function inspectZip(file, before, change, options, depth) {
    // An application can hold hundreds of jars that signing has not touched.
    const mayHoldNews = depth === 0 || change === 'changed' || /\.zip$/i.test(file.name);
    if (change === 'unchanged' || depth >= DEEPEST_ZIP || !mayHoldNews) {
        return verdict('zip', 'not-checked', 'it is a zip that was not opened');
    }
    const sent = before && (before.entries ?? (await tryUnpack(before, undefined, options)));
    const known = Array.isArray(sent) ? sent : undefined;
    const entries = file.entries ?? (await tryUnpack(file, known, options));
    if (!Array.isArray(entries)) {
        const damagedSince = entries.damaged && (known !== undefined || !before);
        return verdict('zip', damagedSince ? 'broken' : 'not-checked', entries.reason);
    }
    const names = new Set(entries.map(({ name }) => name));
    const folded = new Set([...names].map(files_names/* foldName */.zN));
    const missing = known?.filter(({ name }) => !folded.has((0,files_names/* foldName */.zN)(name)) && !PACKAGE_SIGNATURE.test(name));
    if (missing?.length) {
        return verdict('zip', 'broken', `it lacks ${(0,core_text/* listNames */.Zv)(missing.map(({ name }) => name))}`);
    }
    const isPackage = PACKAGE_MARKS.some((mark) => names.has(mark));
    const reason = isPackage
        ? "signstep checks a package's entries, but not its own signature"
        : 'a zip has no signature of its own; see its entries';
    return {
        ...verdict('zip', 'not-checked', reason),
        entries: await inspectFiles(entries, known, options, depth + 1),
        isPackage,
    };
}

// EXTERNAL MODULE: ./build/verify/inspection.js
var inspection = __nccwpck_require__(75604);
;// CONCATENATED MODULE: ./build/verify/judge.js




const names = (files) => (0,core_text/* listNames */.Zv)(files.map(({ name }) => name));
const inState = (files, state) => files.filter(({ verdict }) => verdict.state === state);
/** Whether the result of one signing request may be used. */
function judgeResult(inspections, expectedSigners) {
    const all = (0,inspection/* flatten */.B)(inspections);
    const fresh = all.filter(({ change }) => change !== 'unchanged');
    const proven = inState(fresh, 'intact');
    const unsigned = inState(all, 'unsigned');
    const spoiled = unsigned.filter(({ change }) => change === 'changed');
    const failures = [
        ...inState(fresh, 'broken').map(describeBroken),
        ...spoiled.map(({ name }) => `${name} was changed, but carries no signature.`),
        ...wrongSigners(proven, expectedSigners),
    ];
    const doubts = [];
    if (failures.length === 0 && proven.length === 0) {
        const unchecked = inState(fresh, 'not-checked');
        const news = unchecked.filter(isNews);
        const mayBeSigned = news.some(signatureSuspector(all));
        if (news.length === 0 && unsigned.length === 0) {
            failures.push('Nothing was signed: the service returned the files as they were sent.');
        }
        else if (unsigned.length > 0 && !mayBeSigned) {
            failures.push(`Nothing was signed: ${names(unsigned)} came back without a signature.`);
        }
        else if (expectedSigners.length > 0) {
            failures.push(`expected-signer is set, but no signature could be checked in ${names(news)}.`);
        }
        else if (!mayBeSigned && all.length > 1 && news.some(({ change }) => change !== 'unknown')) {
            doubts.push(`What was changed or added holds no signature that signstep knows: ${names(news)}.`);
        }
    }
    const leftAlone = all.filter(({ change }) => change === 'unchanged');
    const passedThrough = failures.length === 0 && unsigned.length > 0;
    return {
        failures,
        warnings: [
            ...doubts,
            ...inState(leftAlone, 'broken').map((file) => `${describeBroken(file)} It was so when sent.`),
            ...(passedThrough
                ? [`Not signed: ${names(unsigned)}. To sign a file, name it in the artifact configuration.`]
                : []),
        ],
    };
}
/** A zip that was only packed anew is no news. An APK's signature lies outside its entries. */
function isNews({ entries, isEmpty }) {
    if (isEmpty)
        return false;
    return !entries || entries.some(({ name }) => name === 'AndroidManifest.xml');
}
/** Whether every file is validly signed. In a zip, that is asked of what can be signed. */
function judgeFiles(inspections, expectedSigners) {
    const all = (0,inspection/* flatten */.B)(inspections);
    const unproven = inState(inspections, 'not-checked').flatMap(({ name, verdict, ...zip }) => {
        if (!zip.entries || zip.isPackage)
            return [`${name} was not checked: ${verdict.reason ?? ''}.`];
        const inside = (0,inspection/* flatten */.B)(zip.entries);
        const isJudged = inside.some((entry) => entry.verdict.state !== 'not-checked');
        return isJudged ? [] : [`${name} holds no file whose signature could be checked.`];
    });
    return [
        ...inState(all, 'broken').map(describeBroken),
        ...inState(all, 'unsigned').map(({ name }) => `${name} is not signed.`),
        ...wrongSigners(inState(all, 'intact'), expectedSigners),
        ...unproven,
    ];
}
function describeBroken({ name, verdict }) {
    return `${name} fails verification: ${verdict.reason ?? 'its signature is broken'}.`;
}
function wrongSigners(intact, expected) {
    if (expected.length === 0)
        return [];
    return intact
        .map(({ name, verdict: { signatures }, inherited = 0 }) => ({
        name,
        own: signatures.slice(0, signatures.length - inherited),
    }))
        .filter(({ own }) => !(0,signer/* anyMatchesSigner */.U)(own, expected))
        .map(({ name, own }) => {
        const signers = own.map((each) => `${each.signer} (${each.thumbprint})`);
        const actual = [...new Set(signers)].join(' and ');
        return `${name} is intact, but signed by ${actual}, not by expected-signer (${(0,core_text/* listNames */.Zv)(expected)}).`;
    });
}

;// CONCATENATED MODULE: ./build/signing/verify/index.js








/** Compares a result with what was sent, and checks its signatures. */
async function verify({ id }, signed, signing, context) {
    if (signing.plan.verify === 'off')
        return signed;
    return (0,core_context/* timed */.ay)(context, 'verify', () => verifyResult(id, signed, signing, context));
}
async function verifyResult(id, signed, { plan, api, scratch }, context) {
    const { signal } = context;
    let known;
    const certificate = () => {
        known ??= readCertificate(api, id, context);
        return known;
    };
    const inspections = await inspectFiles(signed.files, signed.originals, {
        scratch,
        signal,
        certificate,
    });
    const { failures, warnings } = judgeResult(inspections, plan.expectedSigners);
    (0,report/* logInspections */.EP)(inspections, context);
    for (const warning of warnings)
        (0,core_context/* log */.Rm)(context, 'warning', warning);
    const files = signed.files.map((file, index) => ({ ...file, inspection: inspections[index] }));
    if (failures.length === 0)
        return { ...signed, files };
    const message = `Verification failed. ${(0,core_text/* listLines */.i4)(failures)}`;
    if (plan.verify === 'strict') {
        const wasSigned = inspections.some(({ change, verdict }) => change === 'unchanged' && verdict.state === 'intact');
        const skip = wasSigned
            ? ' To leave out files that are signed already, set already-signed: skip.'
            : '';
        const hint = `No file was changed. Check the artifact configuration and the signing policy.${skip}`;
        throw new errors/* SignstepError */.C_('verification', message, { hint, requestId: id });
    }
    (0,core_context/* log */.Rm)(context, 'warning', `${message}\nSet verify: true to make this fail the step.`);
    return { ...signed, files, hasFailed: true };
}
async function readCertificate(api, id, context) {
    try {
        return (api && (await (0,calls/* certificateFiles */.PM)(api.within(context), (0,connection/* route */.w) `SigningRequests/${id}`).x509()));
    }
    catch (error) {
        (0,errors/* throwIfAborted */.Te)(context.signal);
        (0,core_context/* log */.Rm)(context, 'warning', `Raw signatures cannot be checked. ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/signing/wait/poll.js





/** The poll at the deadline gets this long to be answered. */
const LAST_POLL_MS = 1000;
/** Polls until the request is final, or `isEnough`. */
async function waitFor(request, gateway, rules, context) {
    const { clock, signal } = context;
    const { limit } = rules;
    const startedAt = clock.now();
    let polledAt = startedAt;
    let approvalMs = 0;
    const leftMs = () => limit
        ? limit.startedAt + limit.ms - clock.now()
        : defaultWaitLeftMs(clock.now() - startedAt, approvalMs, (0,tracked/* awaitsApproval */.vr)(request));
    const timedOut = (lastFault) => timeoutError(request, limit?.ms ?? clock.now() - startedAt, lastFault);
    for (let polls = 0;; polls++) {
        // A timeout of 0 asks for one look, however long that takes.
        const pollMs = limit?.ms === 0 ? Infinity : Math.max(leftMs(), LAST_POLL_MS);
        const status = await pollWithin(pollMs, request, gateway, context);
        if (typeof status === 'string')
            throw timedOut(status);
        if ((0,tracked/* awaitsApproval */.vr)(request))
            approvalMs += clock.now() - polledAt;
        polledAt = clock.now();
        if (!request.webLink && status.webLink) {
            request.webLink = status.webLink;
            (0,tracked/* announce */.iP)(request, context);
        }
        (0,tracked/* recordStatus */.Ms)(request, status, context);
        rules.onStatus(status);
        if (status.isFinalStatus || rules.isEnough(status))
            return;
        if (leftMs() <= 0)
            throw timedOut();
        const gapMs = pollGapMs(polls, polledAt - startedAt, clock.random());
        await clock.sleep(Math.min(gapMs, leftMs() + 1), signal);
    }
}
/** The status, or else what kept it from being read in time. */
async function pollWithin(limitMs, { id }, gateway, context) {
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(limitMs, context.clock, context.signal);
    let lastFault = 'The last call for the status got no answer.';
    const onRetry = (reason) => {
        lastFault = reason;
    };
    try {
        return await gateway.status(id, { ...context, onRetry, signal: watchdog.signal });
    }
    catch (error) {
        if (watchdog.expired())
            return lastFault;
        throw error;
    }
    finally {
        watchdog.stop();
    }
}
function timeoutError(request, waitedMs, lastFault = '') {
    const state = `its status is ${(0,tracked/* describeState */.Jw)(request.status)}`;
    return new errors/* SignstepError */.C_('timeout', `Timed out after ${(0,core_text/* formatDuration */.a3)(waitedMs)} of waiting for the signing request; ${state}: ${(0,tracked/* linkOf */.IJ)(request)}\n${lastFault}`.trim(), {
        hint: 'Raise wait-for-completion-timeout-in-seconds. For long approvals, set wait-for-completion: false, and collect the result later with signing-request-id.',
        requestId: request.id,
    });
}

;// CONCATENATED MODULE: ./build/signing/wait/index.js





/** Waits for as long as the plan asks, and throws if the request ends badly. */
async function wait(request, unsigned, signing, context) {
    const { plan, gateway } = signing;
    if (!plan.wait && !gateway.fetchesFromRun && request.isOwn)
        return;
    signing.firstWaitAt ??= context.clock.now();
    const startedAt = signing.firstWaitAt;
    const rules = {
        limit: plan.waitLimitMs === undefined ? undefined : { ms: plan.waitLimitMs, startedAt },
        isEnough: (status) => !plan.wait && status.hasFetchedArtifact !== false,
        onStatus(status) {
            if (status.hasFetchedArtifact || status.isFinalStatus)
                void gateway.withdraw?.(unsigned);
        },
    };
    await (0,core_context/* timed */.ay)(context, 'wait', () => waitFor(request, gateway, rules, context));
    await learnHowItFailed(request, signing, context);
    refuseBadEnding(request);
}
/** The connector says only "Failed", and the REST API may say more. */
async function learnHowItFailed(request, { api, gateway }, context) {
    if (!api || !gateway.fetchesFromRun || request.status?.status !== 'Failed')
        return;
    const status = await (0,signing_routes/* readStatus */.rk)(api.briefly(context), request.id).catch(() => undefined);
    if (status?.isFinalStatus && status.status === 'Failed')
        (0,tracked/* recordStatus */.Ms)(request, status, context);
}

;// CONCATENATED MODULE: ./build/signing/pipeline.js













/** Every stage of a signing. Files are placed only if every request passes. */
async function sign(plan, service, context) {
    const prepared = await (0,core_context/* timed */.ay)(context, 'prepare', () => prepare(plan, context));
    return during(plan, prepared, service, context, async (signing) => {
        const results = await forEachArtifact(signing, async (unsigned, index, context) => {
            const request = await obtainRequest(unsigned, index, signing, context);
            await wait(request, unsigned, signing, context);
            if (!plan.download)
                return [];
            const signed = await (0,core_context/* timed */.ay)(context, 'download', () => receive(request, unsigned, signing, context));
            return [await verify(request, signed, signing, context)];
        });
        return place(results.flat(), signing);
    });
}
/** Gives `work` a scratch folder and the running checks, and gives up its requests if it fails. */
function during(plan, prepared, service, context, work) {
    return (0,files_scratch/* withScratch */.hM)(plan.tempFolder, context, async (scratch) => {
        const checks = startChecks(plan, prepared, service, context);
        const signing = {
            ...service,
            plan,
            prepared,
            checks,
            scratch,
            context,
            requests: [],
            failedSubmits: new Set(),
        };
        try {
            return await work(signing);
        }
        catch (error) {
            throw await giveUp((0,errors/* toSignstepError */.Nr)(error), signing);
        }
        finally {
            checks.stop();
        }
    });
}
/** Several at a time. The first failure stops the others. */
function forEachArtifact({ prepared, gateway, context }, work) {
    return (0,pool/* mapConcurrently */.X)(prepared.artifacts, limits/* LIMITS */.b1.concurrentRequests, (unsigned, index, siblingFailed) => work(unsigned, index, (0,core_context/* alsoStoppedBy */.af)(context, siblingFailed)).finally(() => gateway.finish?.(unsigned)));
}

;// CONCATENATED MODULE: ./build/verify/verify-files.js








/** Checks the signatures of local files, without the network. */
async function verifyFiles(plan, context) {
    const { signal } = context;
    const { files } = await (0,files_select/* selectFiles */.AL)(plan);
    const named = files.map((file) => ({ ...file, name: (0,files_paths/* displayPath */.Gt)(plan.cwd, file.path) }));
    const certificate = () => Promise.resolve(undefined);
    const inspections = await (0,files_scratch/* withScratch */.hM)(plan.tempFolder, context, (scratch) => inspectFiles(named, undefined, { scratch, signal, certificate }));
    const hashes = [];
    for (const file of plan.skipsHashes ? [] : files)
        hashes.push(await (0,files_content/* sha256Of */.Bj)(file, signal));
    (0,report/* logInspections */.EP)(inspections, context);
    const failures = judgeFiles(inspections, plan.expectedSigners);
    return {
        valid: failures.length === 0,
        failures,
        files: files.map(({ path, size }, index) => ({
            path,
            sha256: hashes[index] ?? '',
            size,
            ...reportSignature(inspections[index]),
        })),
    };
}

// EXTERNAL MODULE: ./build/files/zip/writer.js
var writer = __nccwpck_require__(43409);
;// CONCATENATED MODULE: ./build/execute/check.js







/** A check that cannot be made is reported as such, which should not take ten minutes. */
const LONGEST_RETRY_MS = 20_000;
const NO_API = {
    level: 'unchecked',
    message: 'Could not check anything at the service: with a custom connector-url, the REST API is called only if api-url names it.',
    fix: 'Set api-url.',
};
/** Selects the files, looks for mistakes, and signs nothing. */
async function check_check(plan, { api, provenance }, context) {
    const { artifacts } = await prepare(plan, context);
    const measureZip = async (files) => {
        return (0,files_scratch/* withScratch */.hM)(plan.tempFolder, context, async (scratch) => {
            return (await (0,writer/* writeZip */.z)(files, scratch.next(), context.signal)).size;
        });
    };
    const load = loadOf(artifacts, plan.cwd, context.signal, measureZip);
    const isResubmit = plan.source.kind === 'resubmit';
    const subject = { submission: plan.submission, provenance, load, isResubmit };
    const found = api &&
        (await runChecks(api.within(context, Math.min(plan.retryMs, LONGEST_RETRY_MS)), subject));
    (0,errors/* throwIfAborted */.Te)(context.signal);
    const findings = [
        ...(load ? [describeLoad(load, artifacts[0])] : []),
        ...(found ? [...found.submit, ...found.processing] : [NO_API]),
        ...(found?.blindness ? [nothingChecked(found.blindness, provenance)] : []),
    ];
    return { ok: findings.every(({ level }) => level !== 'error'), findings };
}
function describeLoad({ requests, bytes }, first) {
    const what = first?.kind === 'tree'
        ? `${(0,core_text/* plural */.LS)(first.files.length, 'file')} (${(0,core_text/* formatBytes */.z3)(bytes)}) would be sent in one zip`
        : `${(0,core_text/* plural */.LS)(requests, 'file')} (${(0,core_text/* formatBytes */.z3)(bytes)}) would be sent unpacked, in ${(0,core_text/* plural */.LS)(requests, 'request')}`;
    return { level: 'ok', message: `${what}.` };
}
function nothingChecked(why, { buildSystem }) {
    const isUnreachable = why === 'unreachable';
    return {
        // The connector may reach a service that this machine cannot.
        level: isUnreachable && buildSystem !== 'connector' ? 'error' : 'warning',
        message: `Nothing was checked at the service, which ${isUnreachable ? 'could not be reached' : 'gave none of what was asked for'}.`,
        fix: 'Check api-url and organization-id.',
    };
}

// EXTERNAL MODULE: ./build/execute/connect.js + 4 modules
var connect = __nccwpck_require__(16880);
;// CONCATENATED MODULE: ./build/execute/execute.js







/** Does what a plan says. A check or a verification that fails is an outcome, not an error. */
async function execute(plan, host, context) {
    try {
        for (const warning of plan.warnings)
            (0,core_context/* log */.Rm)(context, 'warning', warning);
        if (plan.mode === 'skip') {
            (0,core_context/* log */.Rm)(context, 'notice', plan.reason);
            return { kind: 'signing', result: { signed: false, requests: [], files: [], refreshed: [] } };
        }
        if (plan.mode === 'verify')
            return { kind: 'verification', result: await verifyFiles(plan, context) };
        return await (0,connect/* onRoute */.J_)(plan.route, plan.submission, context, (route) => executeOnline({ ...plan, route }, host, context));
    }
    catch (error) {
        throw (0,errors/* toSignstepError */.Nr)(error);
    }
}
async function executeOnline(plan, host, context) {
    const { route } = plan;
    const api = (0,connect/* apiOf */.ir)(route, context);
    if (plan.mode === 'hash') {
        return { kind: 'signing', result: await signFileHashes(plan, (0,connect/* requireApi */.CS)(api), context) };
    }
    const { kind } = plan.source;
    const buildSystem = buildSystemOf(route);
    const isNewBuild = plan.mode === 'check' || (kind !== 'collect' && kind !== 'resubmit');
    const origin = isNewBuild && buildSystem !== 'none' ? host.origin() : undefined;
    const provenance = provenanceOf(buildSystem, origin);
    if (plan.mode === 'check')
        return { kind: 'check', result: await check_check(plan, { api, provenance }, context) };
    const submission = { ...plan.submission };
    if (buildSystem === 'token' && origin) {
        const buildSettings = origin.buildSettings ?? (await host.buildSettings?.());
        submission.origin = { ...origin, buildSettings };
        (0,core_context/* log */.Rm)(context, 'info', `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${origin.commit}`);
    }
    else if (buildSystem === 'token' && isNewBuild && route.via === 'api') {
        (0,core_context/* log */.Rm)(context, 'warning', 'The request carries no origin: its repository, branch and commit are not known.');
    }
    const gateway = (0,connect/* gatewayOf */.e4)(route, api, host, context);
    const service = { gateway, api, provenance, outlastsJob: route.via !== 'sandbox' };
    return { kind: 'signing', result: await sign({ ...plan, submission }, service, context) };
}
function buildSystemOf({ via, trustedBuildSystemToken }) {
    if (via === 'connector')
        return 'connector';
    return trustedBuildSystemToken === undefined ? 'none' : 'token';
}
function provenanceOf(buildSystem, origin) {
    if (!origin)
        return { buildSystem };
    const { repositoryUrl, branch } = origin;
    const isBranchCertain = buildSystem === 'token' || !/^(pull|gh-readonly-queue)\//.test(branch);
    return { buildSystem, origin: { repositoryUrl, branch, isBranchCertain } };
}


/***/ }),

/***/ 4544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ logFindings),
/* harmony export */   Ol: () => (/* binding */ respellOutcome),
/* harmony export */   g5: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(35789);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(26067);
/* harmony import */ var _options_spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(87951);
/* harmony import */ var _preflight_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(93701);





const LEVELS = { error: 'error', warning: 'warning', unchecked: 'info', ok: 'info' };
function logFindings(findings, context) {
    for (const finding of findings) {
        const { level } = finding;
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, LEVELS[level], `${level === 'ok' ? 'OK: ' : ''}${(0,_preflight_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFinding */ .j)(finding)}`);
    }
}
/** The error with which a front end ends, if the outcome is a failure. */
function failureOf({ kind, result }) {
    if (kind === 'verification' && !result.valid) {
        return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('verification', `Verification failed. ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listLines */ .i4)(result.failures)}`);
    }
    if (kind !== 'check' || result.ok)
        return undefined;
    const errors = result.findings.filter(({ level }) => level === 'error');
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_('check', `A signing would fail: the check found ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(errors.length, 'mistake')}.`);
}
/** The same outcome, with its messages in a front end's spelling. */
function respellOutcome(outcome, front) {
    const { kind, result } = outcome;
    if (kind === 'verification') {
        return {
            kind,
            result: { ...result, failures: result.failures.map((each) => (0,_options_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .respell */ .an)(each, front)) },
        };
    }
    if (kind !== 'check')
        return outcome;
    const findings = result.findings.map((finding) => ({
        ...finding,
        message: (0,_options_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .respell */ .an)(finding.message, front),
        ...(finding.fix && { fix: (0,_options_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .respell */ .an)(finding.fix, front) }),
    }));
    return { kind, result: { ...result, findings } };
}


/***/ }),

/***/ 31173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ haveSameBytes),
/* harmony export */   Bj: () => (/* binding */ sha256Of),
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   DC: () => (/* binding */ hashFile),
/* harmony export */   m6: () => (/* binding */ readAt)
/* harmony export */ });
/* unused harmony export chunksOf */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(90802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(62807);




/** Small files are read in one call, which is several times faster when there are thousands. */
function chunksOf({ path, size }) {
    return size <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .CHUNK_BYTES */ .E ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)] : (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .readChunks */ .z)(path);
}
async function hashFile(file, algorithm, signal) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
    for await (const chunk of chunksOf(file)) {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .throwIfAborted */ .Te)(signal);
        hash.update(chunk);
    }
    return hash.digest();
}
async function sha256Of(file, signal) {
    return (await hashFile(file, 'sha256', signal)).toString('hex');
}
/** Up to `length` bytes from `position` of an open file. */
function readAt(file, position, length) {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, bytes, 0, length, position));
}
async function withFile(path, flags, use) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, flags);
    try {
        return await use(file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
}
async function haveSameBytes(a, b) {
    if (a.size !== b.size)
        return false;
    return withFile(b.path, 'r', async (other) => {
        const buffer = Buffer.allocUnsafe(Math.min(a.size, _core_chunks_js__WEBPACK_IMPORTED_MODULE_2__/* .CHUNK_BYTES */ .E));
        let position = 0;
        for await (const chunk of chunksOf(a)) {
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(other, buffer, 0, Math.min(chunk.length, buffer.length), position);
            if (!chunk.equals(buffer.subarray(0, length)))
                return false;
            position += length;
        }
        return position === b.size;
    });
}


/***/ }),

/***/ 64583:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RX: () => (/* binding */ whenNotBusy),
/* harmony export */   Xb: () => (/* binding */ settleJournal),
/* harmony export */   YD: () => (/* binding */ advanceJournal),
/* harmony export */   qd: () => (/* binding */ startJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62807);



/** No target changes before `swapping`; all have changed by `done`. */
const PHASES = ['draft', 'staging', 'swapping', 'done'];
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1500, 2000];
// The phase is in the file's name, since a rename works on a full disk.
const journalPath = (folder, phase) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `journal.${phase}`);
function startJournal(folder, journal) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(journalPath(folder, 'draft'), JSON.stringify(journal));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(journalPath(folder, 'draft'), journalPath(folder, 'staging'));
}
function advanceJournal(folder, from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(journalPath(folder, from), journalPath(folder, to));
}
/** Virus scanners hold new files open for a moment, which blocks renaming them on Windows. */
async function whenNotBusy(change, clock) {
    for (const delayMs of BUSY_DELAYS_MS) {
        try {
            change();
            return;
        }
        catch (error) {
            if (!BUSY.includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) ?? ''))
                throw error;
            await clock.sleep(delayMs, new AbortController().signal);
        }
    }
    change();
}
/** Undoes an unfinished placing, and removes the temporary files of any. */
async function settleJournal(folder, clock) {
    const phase = PHASES.slice(1).find((each) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(journalPath(folder, each)));
    const problems = [];
    if (!phase)
        return { rolledBack: false, problems };
    const journal = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(journalPath(folder, phase), 'utf8'));
    const remove = (file) => whenNotBusy(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true }), clock);
    for (const { target, staged, backup } of journal.swaps) {
        try {
            if (phase === 'swapping' && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(staged)) {
                if (backup === undefined)
                    await remove(target);
                else if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(backup))
                    await whenNotBusy(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(backup, target), clock);
            }
            if (phase !== 'done' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(staged))
                await remove(staged);
            if (backup !== undefined)
                await remove(backup);
        }
        catch (error) {
            const kept = backup === undefined ? '' : ` Its earlier content is in ${backup}.`;
            problems.push(`Could not tidy up at ${target}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}.${kept}`);
        }
    }
    for (const made of phase === 'done' ? [] : journal.newFolders.toReversed()) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(made);
        }
        catch {
            // It was never made, or something else has been put in it since.
        }
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(journalPath(folder, phase));
    return { rolledBack: phase === 'swapping', problems };
}


/***/ }),

/***/ 99172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RZ: () => (/* binding */ findClash),
/* harmony export */   Tx: () => (/* binding */ safeFileName),
/* harmony export */   dQ: () => (/* binding */ SIGNATURE_NAME),
/* harmony export */   qJ: () => (/* binding */ tidyName),
/* harmony export */   rH: () => (/* binding */ nameProblem),
/* harmony export */   zN: () => (/* binding */ foldName)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(33684);

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$)(\.|$)/i;
/** A zip entry's name with forward slashes, and without empty and `.` segments. */
function tidyName(name) {
    const segments = name.split(/[\\/]/);
    const kept = segments.filter((segment) => segment !== '' && segment !== '.');
    return (segments[0] === '' ? '/' : '') + kept.join('/');
}
/** Why a tidy name from elsewhere must not be written below a folder, if it must not. */
function nameProblem(name, onWindows = _paths_js__WEBPACK_IMPORTED_MODULE_0__/* .IS_WINDOWS */ .H8) {
    const segments = name.split('/');
    if (name === '' || name.includes('\0'))
        return 'is not a file name';
    if (name.startsWith('/') || /^[a-z]:/i.test(name))
        return 'is an absolute path';
    if (segments.includes('..'))
        return 'leads out of its folder';
    if (segments.some((segment) => /^\.git[. ]*$/i.test(segment)))
        return 'is inside .git';
    const unfit = (segment) => /[<>:"|?*\p{Cc}]|[. ]$/u.test(segment) || WINDOWS_DEVICE.test(segment);
    return onWindows && segments.some(unfit) ? 'is not a valid name on Windows' : undefined;
}
/** Equal for names that the service, Windows or macOS takes to be the same. */
function foldName(name) {
    return name.normalize('NFC').toLowerCase();
}
/** The first two names that `key` cannot tell apart. */
function findClash(names, key = foldName) {
    const seen = new Map();
    for (const name of names) {
        const earlier = seen.get(key(name));
        if (earlier !== undefined)
            return [earlier, name];
        seen.set(key(name), name);
    }
    return undefined;
}
/** The last part of a name that a server gave, or undefined if that is no usable file name. */
function safeFileName(name) {
    const last = name
        ?.split(/[\\/]/)
        .at(-1)
        ?.replace(/^[a-z]:/i, '')
        .trim() ?? '';
    return last === '.' || /\p{Cc}/u.test(last) || nameProblem(last) ? undefined : last;
}
/** Names that detached signatures usually have. */
const SIGNATURE_NAME = /\.(sig|sign|signature|p7s|p7|cms|asc|gpg|rsa|ec|raw)(\.(pem|der))?$/i;


/***/ }),

/***/ 33684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ TEMPORARY_PREFIX),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Gt: () => (/* binding */ displayPath),
/* harmony export */   H8: () => (/* binding */ IS_WINDOWS),
/* harmony export */   Mp: () => (/* binding */ commonFolder),
/* harmony export */   Pn: () => (/* binding */ pathKey),
/* harmony export */   T3: () => (/* binding */ resolveTyped),
/* harmony export */   kc: () => (/* binding */ expandHome),
/* harmony export */   lX: () => (/* binding */ nameBelow),
/* harmony export */   sq: () => (/* binding */ withSlashes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(76760);



const IS_WINDOWS = process.platform === 'win32';
/** Files that placing keeps beside their targets for a moment start with this. */
const TEMPORARY_PREFIX = '.signstep-';
/** A path as people type it: either slash on any system, and `~` for the home folder. */
function resolveTyped(cwd, typed) {
    const asTyped = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, typed);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(asTyped))
        return asTyped;
    return node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, expandHome(typed.replaceAll('\\', '/')));
}
function expandHome(typed) {
    return typed.replace(/^~(?=\/|$)/, () => withSlashes((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
}
function withSlashes(local) {
    return IS_WINDOWS ? local.replaceAll('\\', '/') : local;
}
/** `target` as a name below `folder`, with forward slashes. */
function nameBelow(folder, target) {
    return withSlashes(node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, target));
}
/** Also true for the folder itself. */
function isInside(folder, target) {
    const relative = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(folder, target);
    return !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(relative) && relative.split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep)[0] !== '..';
}
/** The deepest folder that holds all of `folders`. There is none across drives. */
function commonFolder(folders) {
    let common;
    for (const folder of folders) {
        common ??= folder;
        while (!isInside(common, folder)) {
            if (node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(common) === common)
                return undefined;
            common = node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(common);
        }
    }
    return common;
}
/** Equal for two spellings of one path. */
function pathKey(local) {
    return IS_WINDOWS ? local.toLowerCase() : local;
}
/** Short where the file is below `cwd`. */
function displayPath(cwd, target) {
    return isInside(cwd, target) ? nameBelow(cwd, target) || '.' : target;
}


/***/ }),

/***/ 95006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   ZU: () => (/* binding */ removeScratch),
/* harmony export */   fj: () => (/* binding */ noRoom),
/* harmony export */   go: () => (/* binding */ freeBytes),
/* harmony export */   hM: () => (/* binding */ withScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(35789);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(62807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(26067);





async function withScratch(parent, context, work) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(parent, { recursive: true });
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, 'signstep-'));
    let count = 0;
    try {
        context.emit({ type: 'scratch', path: folder });
        return await work({ folder, next: () => `${folder}${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}${count++}` });
    }
    finally {
        try {
            removeScratch(folder);
        }
        catch (error) {
            (0,_core_context_js__WEBPACK_IMPORTED_MODULE_2__/* .log */ .Rm)(context, 'warning', `Could not remove ${folder}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        }
    }
}
function removeScratch(folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 100 });
}
function freeBytes(folder) {
    try {
        const { bavail, bsize, blocks } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder);
        return blocks === 0 ? Infinity : bavail * bsize;
    }
    catch {
        // Some file systems cannot say. A write to a full one still fails cleanly.
        return Infinity;
    }
}
function noRoom(what, bytes, folder, free) {
    const room = `the disk of ${folder} has ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(free)} free`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_('limit', `${what} needs ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(bytes)}, and ${room}.`, {
        hint: 'Free some disk space.',
    });
}


/***/ }),

/***/ 29828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Tf: () => (/* binding */ exclusionsOf),
  lX: () => (/* binding */ noMatch),
  Li: () => (/* binding */ parseLines),
  dT: () => (/* binding */ refuseChanged),
  AL: () => (/* binding */ selectFiles),
  Z: () => (/* binding */ tooManyFiles)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __nccwpck_require__(40332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __nccwpck_require__(33684);
;// CONCATENATED MODULE: ./build/files/pattern.js



const WILDCARD = /[*?]|\[.+\]|\{.*(,|\.\.).*\}/;
/** What exists under its very name is never read as a wildcard: `app[1].exe` is that file. */
async function parsePattern(line, cwd) {
    const literal = (0,paths/* resolveTyped */.T3)(cwd, line);
    if (!WILDCARD.test(line) || (0,external_node_fs_.existsSync)(literal)) {
        const isBelow = (target) => (0,paths/* isInside */.FK)(literal, target);
        return { line, base: literal, hasWildcards: false, covers: isBelow, reaches: isBelow };
    }
    const segments = (0,paths/* expandHome */.kc)(line.replaceAll('\\', '/')).split('/');
    const prefix = (count) => external_node_path_.resolve(cwd, segments
        .slice(0, count)
        .map((segment) => `${segment}/`)
        .join(''));
    const first = segments.findIndex((segment, index) => /[*?[{]/.test(segment) && !(0,external_node_fs_.existsSync)(prefix(index + 1)));
    const base = prefix(first);
    const glob = segments.slice(first).join('/');
    const { Minimatch } = await __nccwpck_require__.e(/* import() */ 581).then(__nccwpck_require__.bind(__nccwpck_require__, 33581));
    const options = { dot: true, nocase: paths/* IS_WINDOWS */.H8, noext: true, nonegate: true, nocomment: true };
    const itself = new Minimatch(glob, options);
    const contents = new Minimatch(`${glob.replace(/\/+$/, '')}/**`, options);
    return {
        line,
        base,
        hasWildcards: true,
        covers(file) {
            const name = (0,paths/* nameBelow */.lX)(base, file);
            return (0,paths/* isInside */.FK)(base, file) && (itself.match(name) || contents.match(name));
        },
        reaches: (folder) => contents.match((0,paths/* nameBelow */.lX)(base, folder), true),
    };
}

// EXTERNAL MODULE: ./build/files/walk.js
var walk = __nccwpck_require__(88743);
;// CONCATENATED MODULE: ./build/files/select.js








function parseLines(lines, cwd) {
    const isMarked = (line, mark) => line.startsWith(mark) && !(0,external_node_fs_.existsSync)((0,paths/* resolveTyped */.T3)(cwd, line));
    return Promise.all(lines
        .filter((line) => !isMarked(line, '#'))
        .map(async (line) => {
        const excludes = isMarked(line, '!');
        return {
            excludes,
            pattern: await parsePattern(excludes ? line.slice(1).trim() : line, cwd),
        };
    }));
}
async function selectFiles({ lines, root, cwd }) {
    const parsed = await parseLines(lines, cwd);
    const includes = parsed.filter(({ excludes }) => !excludes).map(({ pattern }) => pattern);
    const found = new Map();
    const unmatched = [];
    for (const [index, { pattern, excludes }] of parsed.entries()) {
        if (excludes)
            continue;
        const exclusions = exclusionsOf(parsed, index);
        let matches = 0;
        for (const file of (0,walk/* findFiles */.l)(pattern)) {
            matches++;
            if (exclusions.some((exclusion) => exclusion.covers(file.path)))
                continue;
            // A file that links also lead to is signed once, under its own name.
            const key = (0,paths/* pathKey */.Pn)(file.realPath);
            if (!found.has(key) || file.path === file.realPath)
                found.set(key, file);
            if (found.size > limits/* LIMITS */.b1.files)
                throw tooManyFiles('files selects');
        }
        if (matches === 0)
            unmatched.push(pattern);
    }
    if (unmatched.length > 0)
        throw noMatch('files', unmatched, cwd);
    if (found.size === 0) {
        throw new errors/* SignstepError */.C_('usage', 'files selects nothing: its "!" and "#" lines leave no file.', {
            hint: 'Name at least one file that no "!" line covers.',
        });
    }
    const rootFolder = root === undefined ? defaultRoot(includes) : (0,paths/* resolveTyped */.T3)(cwd, root);
    const files = [...found.values()].map((file) => toLocalFile(file, rootFolder));
    const isLiteral = parsed.length === 1 && includes[0]?.base === files[0]?.path;
    return { root: rootFolder, files, isLiteral };
}
/** Those that follow the line; and those at the top, which would otherwise mean nothing. */
function exclusionsOf(parsed, line) {
    const firstInclude = parsed.findIndex(({ excludes }) => !excludes);
    return parsed
        .filter(({ excludes }, index) => excludes && (index > line || index < firstInclude))
        .map(({ pattern }) => pattern);
}
/** As actions/upload-artifact picks it: the folder that holds where each line starts. */
function defaultRoot(includes) {
    const folderOf = ({ base }) => (0,walk/* statIfThere */.C)(base)?.isDirectory() ? base : external_node_path_.dirname(base);
    const root = (0,paths/* commonFolder */.Mp)(includes.map(folderOf));
    if (root !== undefined)
        return root;
    throw new errors/* SignstepError */.C_('usage', 'files names files on different drives.', {
        hint: 'Copy them to one drive, or sign those of each drive in a step of their own.',
    });
}
function toLocalFile({ path: file, stats }, root) {
    const name = (0,paths/* nameBelow */.lX)(root, file);
    if (!name || !(0,paths/* isInside */.FK)(root, file)) {
        throw new errors/* SignstepError */.C_('usage', `${file} is not below root (${root}).`, {
            hint: 'Set root to a folder that holds every file, or leave it out.',
        });
    }
    return { path: file, name, size: stats.size, mode: stats.mode & 0o7777, mtimeMs: stats.mtimeMs };
}
function noMatch(input, patterns, cwd) {
    const problems = patterns.map(({ line, base, hasWildcards }) => {
        const searched = hasWildcards || (0,walk/* statIfThere */.C)(base) ? base : external_node_path_.dirname(base);
        const note = (0,external_node_fs_.existsSync)(searched) ? '' : ', which does not exist';
        return `The line "${line}" of ${input} matches no file. Searched in ${searched}${note}.`;
    });
    return new errors/* SignstepError */.C_('usage', problems.join('\n'), {
        hint: `Give one path, folder or glob a line, absolute or relative to ${cwd}.`,
    });
}
function tooManyFiles(subject) {
    const limit = (0,core_text/* formatCount */.B4)(limits/* LIMITS */.b1.files);
    return new errors/* SignstepError */.C_('limit', `${subject} more than the limit of ${limit} files.`, {
        hint: 'Select only the files that are to be signed.',
    });
}
/** A result must not stand in for a file that is no longer the one that was sent. */
function refuseChanged(files) {
    for (const file of files) {
        const now = (0,walk/* statIfThere */.C)(file.path);
        if (now?.size !== file.size || now.mtimeMs !== file.mtimeMs)
            throw (0,errors/* changedWhileRead */.a4)(file.path);
    }
}


/***/ }),

/***/ 88743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ statIfThere),
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62807);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(33684);




/** Undefined where there is nothing, as at the end of a broken link. */
function statIfThere(target) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false });
    }
    catch (error) {
        if (['ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .systemCode */ .xU)(error) ?? ''))
            return undefined;
        throw error;
    }
}
/** The files that a pattern covers, in order of name. Links are followed, but not in circles. */
function* findFiles(pattern) {
    const { base, hasWildcards } = pattern;
    function* visit(target, realPath, above) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(target, { withFileTypes: true });
        for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
            if (entry.name.startsWith(_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .TEMPORARY_PREFIX */ .F8))
                continue;
            const child = node_path__WEBPACK_IMPORTED_MODULE_1__.join(target, entry.name);
            if (hasWildcards && entry.isFile() && !pattern.covers(child))
                continue;
            const stats = statIfThere(child);
            if (!stats)
                continue;
            const isLink = entry.isSymbolicLink();
            const real = isLink ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(child) : node_path__WEBPACK_IMPORTED_MODULE_1__.join(realPath, entry.name);
            if (stats.isDirectory()) {
                if (pattern.reaches(child) && !above.includes(real)) {
                    yield* visit(child, real, [...above, real]);
                }
            }
            else if (stats.isFile() && (!isLink || pattern.covers(child))) {
                yield { path: child, realPath: real, stats };
            }
        }
    }
    const stats = statIfThere(base);
    if (!stats)
        return;
    const realPath = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(base);
    if (stats.isDirectory())
        yield* visit(base, realPath, [realPath]);
    else if (stats.isFile() && !hasWildcards)
        yield { path: base, realPath, stats };
}


/***/ }),

/***/ 54878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ DEFLATE_LEVEL),
/* harmony export */   j: () => (/* binding */ isWorthDeflating)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(38522);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(31173);


const SAMPLES = 8;
const SAMPLE_BYTES = 8 * 1024;
/** Below this, setting zlib up costs more time than the saved bytes take to send. */
const SMALLEST_WORTHWHILE_BYTES = 4096;
/** The fastest level: the zip lives only for one upload. */
const DEFLATE_LEVEL = 1;
/** Whether samples from all over a file shrink by a tenth or more. */
async function isWorthDeflating({ path, size }) {
    if (size < SMALLEST_WORTHWHILE_BYTES)
        return false;
    const count = Math.ceil(Math.min(size / (SAMPLE_BYTES * SAMPLES), SAMPLES));
    const sample = await (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .withFile */ .D4)(path, 'r', (file) => {
        const at = (index) => (0,_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, Math.floor((size * index) / count), SAMPLE_BYTES);
        return Buffer.concat(Array.from({ length: count }, (_, index) => at(index)));
    });
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(sample, { level: DEFLATE_LEVEL }).length < sample.length * 0.9;
}


/***/ }),

/***/ 29171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ DamagedZipError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62807);

/** Set apart from other bad results because a second download can mend it. */
class DamagedZipError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_ {
    reason;
    constructor(reason) {
        super('bad-result', `The zip is damaged: ${reason}.`);
        this.reason = reason;
    }
}


/***/ }),

/***/ 57399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ findEndRecord)
/* harmony export */ });
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(31173);

const END_RECORD_BYTES = 22;
const END_MARK = Buffer.from('PK\x05\x06', 'latin1');
/** Room for the longest comment, and as much again for padding. */
const MOST_TAIL_BYTES = 2 * (END_RECORD_BYTES + 0xffff);
/**
 * Where a zip's end record starts, and where its comment ends. Only zeros may follow, with which
 * bsdtar fills its last block when it writes to a pipe.
 */
function findEndRecord(file, size) {
    const tailStart = Math.max(size - MOST_TAIL_BYTES, 0);
    const tail = (0,_content_js__WEBPACK_IMPORTED_MODULE_0__/* .readAt */ .m6)(file, tailStart, size - tailStart);
    if (tail.length < END_RECORD_BYTES)
        return undefined;
    const start = tail.lastIndexOf(END_MARK, tail.length - END_RECORD_BYTES);
    if (start === -1)
        return undefined;
    const end = start + END_RECORD_BYTES + tail.readUInt16LE(start + 20);
    if (end > tail.length || tail.subarray(end).some((byte) => byte !== 0))
        return undefined;
    return { start: tailStart + start, end: tailStart + end };
}


/***/ }),

/***/ 50624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ listZip)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4573);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(20663);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(62807);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(40332);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(31173);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(99172);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(29828);
/* harmony import */ var _damage_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(29171);
/* harmony import */ var _end_record_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(57399);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(46658);











/** yauzl makes two reads for each entry; through the thread pool they take five times as long. */
class DirectReader extends yauzl__WEBPACK_IMPORTED_MODULE_2__.RandomAccessReader {
    file;
    constructor(file) {
        super();
        this.file = file;
    }
    read(buffer, offset, length, position, callback) {
        try {
            process.nextTick(callback, null, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(this.file, buffer, offset, length, position));
        }
        catch (error) {
            process.nextTick(callback, error);
        }
    }
}
function listZip({ path, size }) {
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_5__/* .withFile */ .D4)(path, 'r', async (file) => {
        try {
            const options = { decodeStrings: false };
            // yauzl refuses padding. Where there is no end record, it says why.
            const end = (0,_end_record_js__WEBPACK_IMPORTED_MODULE_9__/* .findEndRecord */ .i)(file, size)?.end ?? size;
            const zip = await yauzl__WEBPACK_IMPORTED_MODULE_2__.fromRandomAccessReaderPromise(new DirectReader(file), end, options);
            // Folders are entries too.
            if (zip.entryCount > _core_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.files * 3)
                throw (0,_select_js__WEBPACK_IMPORTED_MODULE_7__/* .tooManyFiles */ .Z)('The zip holds');
            const entries = [];
            for await (const entry of zip.eachEntry())
                entries.push(toZipEntry(entry));
            return entries;
        }
        catch (error) {
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SignstepError */ .C_)
                throw error;
            throw new _damage_js__WEBPACK_IMPORTED_MODULE_8__/* .DamagedZipError */ .h((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\.$/, ''));
        }
    });
}
function toZipEntry(entry) {
    const { fileNameRaw, extraFields, compressionMethod } = entry;
    // Many tools write UTF-8 names without setting the flag that says so.
    const flags = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(fileNameRaw) ? 1 << 11 : 0;
    const name = yauzl__WEBPACK_IMPORTED_MODULE_2__.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
    const unixMode = entry.externalFileAttributes >>> 16;
    const isLink = (unixMode & 0o170000) === 0o120000;
    return {
        name: (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .tidyName */ .qJ)(name),
        kind: isLink ? 'link' : name.endsWith('/') ? 'folder' : 'file',
        mode: unixMode & 0o400 ? unixMode & 0o777 : undefined,
        size: entry.uncompressedSize,
        packedSize: entry.compressedSize,
        crc: entry.crc32,
        deflated: compressionMethod === _records_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFLATED */ .aE,
        readable: !entry.isEncrypted() && [_records_js__WEBPACK_IMPORTED_MODULE_10__/* .STORED */ .SD, _records_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFLATED */ .aE].includes(compressionMethod),
        headerOffset: entry.relativeOffsetOfLocalHeader,
    };
}


/***/ }),

/***/ 27605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Yg: () => (/* binding */ unpackZip),
/* harmony export */   f0: () => (/* binding */ dataStart),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   kO: () => (/* binding */ unpackLimit),
/* harmony export */   wI: () => (/* binding */ peekEntry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(38522);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(90802);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(35789);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(62807);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_14__ = __nccwpck_require__(9641);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(40332);
/* harmony import */ var _core_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __nccwpck_require__(32735);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_13__ = __nccwpck_require__(26067);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(31173);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(95006);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(29828);
/* harmony import */ var _damage_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(29171);
/* harmony import */ var _zlib_pump_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(44300);















const LOCAL_HEADER_BYTES = 30;
const PEEK_BYTES = 2048;
/** The most that a zip may unpack to, by the size of what it was made from if that is known. */
function unpackLimit(zip, sent) {
    return sent ? (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .grownLimit */ .BJ)(sent) : zip.size * _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.unpackFactor + _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.growthAllowanceBytes;
}
/** Unpacks the files among `entries`, checking each one's size and CRC. */
async function unpackZip(zip, entries, options) {
    const { scratch, limitBytes, signal } = options;
    const files = entries.filter(({ kind }) => kind === 'file');
    const total = (0,_core_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .sum */ .c)(files, ({ size }) => size);
    if (files.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .LIMITS */ .b1.files * 2)
        throw (0,_select_js__WEBPACK_IMPORTED_MODULE_9__/* .tooManyFiles */ .Z)('The zip holds, beside their signatures,');
    if (total > limitBytes) {
        const limit = `the limit of ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_13__/* .formatBytes */ .z3)(limitBytes)}`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .SignstepError */ .C_('limit', `The zip would unpack to ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_13__/* .formatBytes */ .z3)(total)}, far more than expected and over ${limit}.`, { hint: "Look at the signed artifact on the request's page before using it." });
    }
    const free = (0,_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .freeBytes */ .go)(scratch.folder);
    if (total > free)
        throw (0,_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .noRoom */ .fj)('Unpacking the zip', total, scratch.folder, free);
    return (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .withFile */ .D4)(zip.path, 'r', async (source) => {
        const unpacked = [];
        for (const entry of files) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_4__/* .checkpoint */ .Fn)(unpacked.length, signal);
            const path = scratch.next();
            const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
            await (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .withFile */ .D4)(path, 'w', (target) => readEntry({ path: zip.path, file: source }, entry, (chunk) => {
                (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .throwIfAborted */ .Te)(signal);
                hash.update(chunk);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(target, chunk);
            }));
            const sha256 = hash.digest('hex');
            unpacked.push({ path, name: entry.name, size: entry.size, mode: entry.mode, sha256 });
        }
        return unpacked;
    });
}
/** The first bytes of an entry, unchecked. */
function peekEntry(zip, entry) {
    if (!entry.readable)
        return Buffer.alloc(0);
    const packed = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .readAt */ .m6)(zip, dataStart(zip, entry), Math.min(entry.packedSize, PEEK_BYTES));
    return entry.deflated ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.inflateRawSync)(packed, { finishFlush: node_zlib__WEBPACK_IMPORTED_MODULE_2__.constants.Z_SYNC_FLUSH }) : packed;
}
/** Where an entry's packed data starts. */
function dataStart(zip, { name, headerOffset }) {
    if (!Number.isSafeInteger(headerOffset))
        throw new _damage_js__WEBPACK_IMPORTED_MODULE_10__/* .DamagedZipError */ .h(`${name} has no header`);
    const header = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .readAt */ .m6)(zip, headerOffset, LOCAL_HEADER_BYTES);
    if (header.length < LOCAL_HEADER_BYTES || header.readUInt32LE() !== 0x04034b50) {
        throw new _damage_js__WEBPACK_IMPORTED_MODULE_10__/* .DamagedZipError */ .h(`${name} has no header`);
    }
    return headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
}
/** Hands an entry's content to `onChunk`, and checks its size and CRC. */
async function readEntry(zip, entry, onChunk) {
    const damaged = (how) => new _damage_js__WEBPACK_IMPORTED_MODULE_10__/* .DamagedZipError */ .h(`${entry.name} ${how}`);
    const start = dataStart(zip.file, entry);
    let size = 0;
    let crc = 0;
    const write = (chunk) => {
        size += chunk.length;
        if (size > entry.size)
            throw damaged('is larger than it claims');
        crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(chunk, crc);
        onChunk(chunk);
        (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_14__/* .noteGarbage */ .C)(chunk.length);
    };
    try {
        if (Math.max(entry.size, entry.packedSize) <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E) {
            const packed = (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .readAt */ .m6)(zip.file, start, entry.packedSize);
            const options = { maxOutputLength: entry.size + 1, chunkSize: Math.max(entry.size + 1, 64) };
            write(entry.deflated && packed.length > 0 ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.inflateRawSync)(packed, options) : packed);
        }
        else {
            const chunks = (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .z)(zip.path, start, start + entry.packedSize);
            if (entry.deflated)
                await (0,_zlib_pump_js__WEBPACK_IMPORTED_MODULE_11__/* .pump */ .r)(chunks, (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createInflateRaw)({ chunkSize: _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E }), write);
            else
                for await (const chunk of chunks)
                    write(chunk);
        }
    }
    catch (error) {
        const isZlibError = /^(Z_|ERR_BUFFER_TOO_LARGE)/.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .systemCode */ .xU)(error) ?? '');
        throw isZlibError ? damaged(`cannot be unpacked (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)})`) : error;
    }
    if (size !== entry.size)
        throw damaged('is smaller than it claims');
    if (crc !== entry.crc)
        throw damaged('fails its CRC check');
}


/***/ }),

/***/ 46658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ localHeader),
/* harmony export */   E7: () => (/* binding */ dataDescriptor),
/* harmony export */   SD: () => (/* binding */ STORED),
/* harmony export */   aE: () => (/* binding */ DEFLATED),
/* harmony export */   j: () => (/* binding */ centralHeader),
/* harmony export */   sp: () => (/* binding */ endRecords)
/* harmony export */ });
// The records of a zip file, after PKWARE's APPNOTE 6.3, section 4.3.
const STORED = 0;
const DEFLATED = 8;
const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
/** Below 4 GiB, to leave room for data that grows when deflated. */
const ZIP64_FROM = 0xf0000000;
const MADE_ON_UNIX = (3 << 8) | 45;
const REGULAR_FILE = 0o100000;
function pack(...fields) {
    const bytes = Buffer.allocUnsafe(fields.reduce((sum, [width]) => sum + width, 0));
    let at = 0;
    for (const [width, value] of fields) {
        if (width === 8)
            bytes.writeBigUInt64LE(BigInt(value), at);
        else
            bytes.writeUIntLE(value, at, width);
        at += width;
    }
    return bytes;
}
function dosTime(mtimeMs) {
    const at = new Date(mtimeMs);
    const year = Math.min(Math.max(at.getFullYear() - 1980, 0), 127);
    const date = (year << 9) | ((at.getMonth() + 1) << 5) | at.getDate();
    return date * 0x10000 + ((at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1));
}
function zip64Extra(values) {
    return pack([2, 1], [2, values.length * 8], ...values.map((value) => [8, value]));
}
/** The fields that the local and the central header share. */
function sharedFields(entry, extra) {
    const zip64 = extra.length > 0;
    const utf8Name = 1 << 11;
    return [
        [2, zip64 ? 45 : 20],
        [2, utf8Name | (entry.streamed ? 1 << 3 : 0)],
        [2, entry.method],
        [4, dosTime(entry.mtimeMs)],
        [4, entry.crc],
        [4, zip64 ? MAX_32 : entry.packedSize],
        [4, zip64 ? MAX_32 : entry.size],
        [2, entry.name.length],
        [2, extra.length],
    ];
}
function localHeader(entry) {
    const known = entry.streamed ? { ...entry, crc: 0, size: 0, packedSize: 0 } : entry;
    const extra = entry.size >= ZIP64_FROM ? zip64Extra([known.size, known.packedSize]) : pack();
    return Buffer.concat([pack([4, 0x04034b50], ...sharedFields(known, extra)), entry.name, extra]);
}
function dataDescriptor({ crc, packedSize, size }) {
    const width = size >= ZIP64_FROM ? 8 : 4;
    return pack([4, 0x08074b50], [4, crc], [width, packedSize], [width, size]);
}
function centralHeader(entry) {
    const { size, packedSize, offset } = entry;
    const zip64 = Math.max(size, offset) >= ZIP64_FROM;
    const extra = zip64 ? zip64Extra([size, packedSize, offset]) : pack();
    const fixed = pack([4, 0x02014b50], [2, MADE_ON_UNIX], ...sharedFields(entry, extra), [2, 0], [2, 0], [2, 0], [4, (REGULAR_FILE | entry.mode) * 0x10000], [4, zip64 ? MAX_32 : offset]);
    return Buffer.concat([fixed, entry.name, extra]);
}
/** What follows a central directory of `count` entries from `start` up to `end`. */
function endRecords(count, start, end) {
    const count16 = Math.min(count, MAX_16);
    const last = pack([4, 0x06054b50], [4, 0], [2, count16], [2, count16], [4, end - start], [4, Math.min(start, MAX_32)], [2, 0]);
    if (count < MAX_16 && start < MAX_32)
        return last;
    const zip64End = pack([4, 0x06064b50], [8, 44], [2, MADE_ON_UNIX], [2, 45], [8, 0], [8, count], [8, count], [8, end - start], [8, start]);
    return Buffer.concat([zip64End, pack([4, 0x07064b50], [4, 0], [8, end], [4, 1]), last]);
}


/***/ }),

/***/ 43409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ writeZip)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(38522);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(90802);
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(35789);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(62807);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(9641);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(40332);
/* harmony import */ var _content_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(31173);
/* harmony import */ var _compressibility_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(54878);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(46658);
/* harmony import */ var _zlib_pump_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(44300);
// Written here because yazl takes quadratic time in the number of entries: 9 s for 50,000.












const SUBJECT = 'The zip of the selected files';
/** Packs `files` into `target`, hashing the zip as it is written. */
async function writeZip(files, target, signal) {
    const methods = await chooseMethods(files, signal);
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let size = 0;
    await (0,_content_js__WEBPACK_IMPORTED_MODULE_7__/* .withFile */ .D4)(target, 'w', async (output) => {
        const write = (bytes) => {
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .throwIfAborted */ .Te)(signal);
            size += bytes.length;
            (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArtifactSize */ .qS)(SUBJECT, size);
            hash.update(bytes);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(output, bytes);
            (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_10__/* .noteGarbage */ .C)(bytes.length);
        };
        const directory = [];
        for (const [file, method] of methods) {
            await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_4__/* .checkpoint */ .Fn)(directory.length, signal);
            const entry = {
                ...file,
                name: Buffer.from(file.name),
                method,
                streamed: false,
                crc: 0,
                packedSize: file.size,
                offset: size,
            };
            if (file.size <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E)
                writeSmall(file, entry, write);
            else if (method === _records_js__WEBPACK_IMPORTED_MODULE_11__/* .STORED */ .SD)
                await writeStored(file, entry, write);
            else
                await writeDeflated(file, entry, write);
            directory.push(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .centralHeader */ .j(entry));
        }
        const start = size;
        write(Buffer.concat(directory));
        write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .endRecords */ .sp(files.length, start, size));
    });
    return { path: target, size, sha256: hash.digest('hex') };
}
/** Done first, so that files which cannot fit the limit are refused before any is packed. */
async function chooseMethods(files, signal) {
    const methods = new Map();
    let storedBytes = 0;
    for (const file of files) {
        await (0,_core_context_js__WEBPACK_IMPORTED_MODULE_4__/* .checkpoint */ .Fn)(methods.size, signal);
        const deflate = await (0,_compressibility_js__WEBPACK_IMPORTED_MODULE_8__/* .isWorthDeflating */ .j)(file);
        if (!deflate)
            storedBytes += file.size;
        (0,_core_limits_js__WEBPACK_IMPORTED_MODULE_6__/* .checkArtifactSize */ .qS)(SUBJECT, storedBytes);
        methods.set(file, deflate ? _records_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFLATED */ .aE : _records_js__WEBPACK_IMPORTED_MODULE_11__/* .STORED */ .SD);
    }
    return methods;
}
function writeSmall(file, entry, write) {
    const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file.path);
    if (content.length !== file.size)
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .changedWhileRead */ .a4)(file.path);
    const deflate = entry.method === _records_js__WEBPACK_IMPORTED_MODULE_11__/* .DEFLATED */ .aE;
    const packed = deflate ? (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.deflateRawSync)(content, { level: _compressibility_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFLATE_LEVEL */ .D }) : content;
    entry.crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(content);
    entry.packedSize = packed.length;
    write(Buffer.concat([_records_js__WEBPACK_IMPORTED_MODULE_11__/* .localHeader */ .$B(entry), packed]));
}
/** Reads the file twice: streaming readers need a stored entry's checksum before its data. */
async function writeStored(file, entry, write) {
    for await (const chunk of readWhole(file))
        entry.crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(chunk, entry.crc);
    write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .localHeader */ .$B(entry));
    for await (const chunk of readWhole(file))
        write(chunk);
}
async function writeDeflated(file, entry, write) {
    entry.streamed = true;
    entry.packedSize = 0;
    write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .localHeader */ .$B(entry));
    async function* checksummed() {
        for await (const chunk of readWhole(file)) {
            entry.crc = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.crc32)(chunk, entry.crc);
            yield chunk;
        }
    }
    const deflate = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.createDeflateRaw)({ level: _compressibility_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFLATE_LEVEL */ .D, chunkSize: _core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .CHUNK_BYTES */ .E / 4 });
    await (0,_zlib_pump_js__WEBPACK_IMPORTED_MODULE_9__/* .pump */ .r)(checksummed(), deflate, (packed) => {
        entry.packedSize += packed.length;
        write(packed);
    });
    write(_records_js__WEBPACK_IMPORTED_MODULE_11__/* .dataDescriptor */ .E7(entry));
}
async function* readWhole(file) {
    let size = 0;
    for await (const chunk of (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_3__/* .readChunks */ .z)(file.path)) {
        size += chunk.length;
        yield chunk;
    }
    if (size !== file.size)
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .changedWhileRead */ .a4)(file.path);
}


/***/ }),

/***/ 44300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  r: () => (/* binding */ pump)
});

;// CONCATENATED MODULE: external "node:stream/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");
;// CONCATENATED MODULE: ./build/files/zip/zlib-pump.js

/** Feeds a zlib stream. Unlike a pipeline it is done with each chunk before it takes the next. */
async function pump(chunks, zlib, onOutput) {
    const done = (0,promises_namespaceObject.finished)(zlib);
    let interrupt = () => undefined;
    done.then(() => interrupt(), () => interrupt());
    zlib.on('data', (chunk) => {
        try {
            onOutput(chunk);
        }
        catch (error) {
            zlib.destroy(error);
        }
    });
    try {
        for await (const chunk of chunks) {
            if (zlib.destroyed)
                break;
            await new Promise((resolve) => {
                interrupt = resolve;
                zlib.write(chunk, () => resolve());
            });
        }
        zlib.end();
        await done;
    }
    finally {
        zlib.destroy();
    }
}


/***/ }),

/***/ 12244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ readSignedDigests),
/* harmony export */   Fc: () => (/* binding */ digestsFit),
/* harmony export */   S4: () => (/* binding */ MOST_PADDING),
/* harmony export */   bA: () => (/* binding */ readStatements),
/* harmony export */   tM: () => (/* binding */ TOO_MANY_SIGNATURES),
/* harmony export */   wl: () => (/* binding */ MOST_SIGNATURES)
/* harmony export */ });
/* harmony import */ var _cms_algorithms_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(26275);
/* harmony import */ var _cms_der_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(23262);
/* harmony import */ var _cms_values_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(87287);
/* harmony import */ var _cms_signed_data_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3922);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(13102);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(96072);
/* harmony import */ var _signer_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(24897);







const INDIRECT_DATA = '1.3.6.1.4.1.311.2.1.4';
const NESTED_SIGNATURE = '1.3.6.1.4.1.311.2.4.1';
/** What installers, packages and scripts are described by, and PE files and cabinets are not. */
const SIP_INFO = '1.3.6.1.4.1.311.2.1.30';
const MOST_PADDING = 7;
const MOST_SIGNATURES = 16;
const TOO_MANY_SIGNATURES = `it has more than ${MOST_SIGNATURES} signatures`;
/** Checks every signature in `blobs`, nested ones too, against its certificate's key. */
async function readSignedDigests(blobs, kind) {
    const statements = await readStatements(blobs, INDIRECT_DATA);
    return statements.map(({ content, signature }) => {
        const [subject, digestInfo] = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(content);
        const [type, description] = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(subject);
        if (((0,_cms_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oidOf */ ._f)(type) === SIP_INFO) === (kind !== 'other')) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)('the signature is for another kind of file');
        }
        const digest = (0,_cms_algorithms_js__WEBPACK_IMPORTED_MODULE_0__/* .readDigestInfo */ .e)(digestInfo);
        return { signature: { ...signature, digest: digest.name }, digest, description };
    });
}
/** The content of each signature in `blobs`, nested ones too, once it is known to be signed. */
async function readStatements(blobs, contentType) {
    const pending = blobs.map((blob) => (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(blob, MOST_PADDING));
    const statements = [];
    for (const element of pending) {
        if (pending.length > MOST_SIGNATURES)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)(TOO_MANY_SIGNATURES);
        const data = (0,_cms_signed_data_js__WEBPACK_IMPORTED_MODULE_3__/* .readSignedData */ .f)(element);
        if (data.contentType !== contentType)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)('the signature is not Authenticode');
        const signer = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)(data.signers);
        checkDigestList(element, signer);
        const signature = await (0,_signer_js__WEBPACK_IMPORTED_MODULE_6__/* .signatureOf */ .y)(signer, data, (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .contentOf */ .$E)(data.content, _cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG */ .Dk.sequence));
        statements.push({ content: data.content, signature });
        pending.push(...(signer.unsigned.get(NESTED_SIGNATURE) ?? []));
    }
    return statements;
}
/** Nothing signs the list of digest algorithms, but other verifiers hash by it. */
function checkDigestList(contentInfo, signer) {
    const signedData = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)((0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)((0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(contentInfo)[1], _cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG */ .Dk.field0));
    const listed = (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)((0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(signedData)[1], _cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG */ .Dk.set).map(_cms_values_js__WEBPACK_IMPORTED_MODULE_2__/* .algorithmOf */ .Hy);
    if (!listed.includes((0,_cms_values_js__WEBPACK_IMPORTED_MODULE_2__/* .algorithmOf */ .Hy)(signer.digestAlgorithm))) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .broken */ .mw)("the signature's list of digest algorithms is damaged");
    }
}
/** Whether `content` has the digest that each signer gives. Reads the content once. */
async function digestsFit(signedDigests, content) {
    const names = signedDigests.map(({ digest }) => digest.name);
    const actual = await (0,_digests_js__WEBPACK_IMPORTED_MODULE_4__/* .digestsOf */ .nw)(names, content);
    return signedDigests.every(({ digest }) => actual.get(digest.name)?.equals(digest.value));
}


/***/ }),

/***/ 26275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ methodOf),
/* harmony export */   e: () => (/* binding */ readDigestInfo)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(26067);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(13102);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(96072);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(23262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(87287);





const MGF1 = '1.2.840.113549.1.1.8';
/** Signers write the key's OID or one that also names the digest. Both mean the same here. */
const SCHEME_BY_OID = new Map([
    ['1.2.840.113549.1.1.1', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.5', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.11', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.12', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.13', 'rsa-pkcs1'],
    ['1.3.14.3.2.29', 'rsa-pkcs1'],
    ['1.2.840.113549.1.1.10', 'rsa-pss'],
    ['1.2.840.10045.2.1', 'ecdsa-der'],
    ['1.2.840.10045.4.1', 'ecdsa-der'],
    ['1.2.840.10045.4.3.2', 'ecdsa-der'],
    ['1.2.840.10045.4.3.3', 'ecdsa-der'],
    ['1.2.840.10045.4.3.4', 'ecdsa-der'],
]);
function methodOf(signer) {
    const digest = (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(signer.digestAlgorithm));
    const oid = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(signer.signatureAlgorithm);
    const scheme = SCHEME_BY_OID.get(oid);
    if (!scheme)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)(`the signature algorithm ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)(oid, 60)} is not supported`);
    if (scheme === 'rsa-pss' && !usesOnly(digest, (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(signer.signatureAlgorithm)[1])) {
        // Node has no setting for the digest of the mask.
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)('RSA-PSS with two different digests is not supported');
    }
    return { scheme, digest };
}
function usesOnly(digest, pssParameters) {
    const fields = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(pssParameters);
    const [hash] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field0) ?? [];
    const [mask] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field1) ?? [];
    const [maskFunction, maskHash] = mask ? (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(mask) : [];
    if (mask && (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(maskFunction) !== MGF1)
        return false;
    return [hash, maskHash].every((algorithm) => (algorithm ? (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(algorithm)) : 'sha1') === digest);
}
function readDigestInfo(element) {
    const [algorithm, value] = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(element);
    return { name: (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestNamed */ .i7)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .algorithmOf */ .Hy)(algorithm)), value: (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(value) };
}


/***/ }),

/***/ 66206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ findCertificate),
/* harmony export */   iL: () => (/* binding */ describeSignature),
/* harmony export */   w$: () => (/* binding */ readCertificate)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(96072);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(23262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(87287);




const SUBJECT_KEY_IDENTIFIER = '2.5.29.14';
const KEY_IDENTIFIER_TAG = 0x80;
const EXTENSIONS_TAG = 0xa3;
/** The certificate that a signer names, among those that came with the signature. */
function findCertificate(certificates, id) {
    if (certificates.length === 0)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)('the signature comes without a certificate');
    const byKey = id?.tag === KEY_IDENTIFIER_TAG;
    const wanted = byKey ? (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(id, KEY_IDENTIFIER_TAG) : (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(id, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.sequence);
    const found = certificates.find((certificate) => {
        const fields = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(certificate)[0]);
        (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .takeOptional */ .AS)(fields, _der_js__WEBPACK_IMPORTED_MODULE_2__/* .TAG */ .Dk.field0); // The version.
        return (byKey ? keyIdentifier(fields) : issuerAndSerial(fields))?.equals(wanted);
    });
    if (!found)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)("the signer's certificate is missing");
    return readCertificate(found.bytes);
}
function readCertificate(der) {
    try {
        return new node_crypto__WEBPACK_IMPORTED_MODULE_0__.X509Certificate(toPem(der));
    }
    catch {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)("the signer's certificate is damaged");
    }
}
/** Given DER, Node looks for PEM first, and would find a certificate quoted inside this one. */
function toPem(der) {
    const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}
function issuerAndSerial([serial, , issuer]) {
    return Buffer.concat([(0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(issuer), (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .bytesOf */ .$$)(serial)]);
}
function keyIdentifier(fields) {
    const extensions = fields.find((field) => field.tag === EXTENSIONS_TAG);
    if (!extensions)
        return undefined;
    const extension = (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(extensions, EXTENSIONS_TAG)))
        .map((element) => (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(element))
        .find(([oid]) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oidOf */ ._f)(oid) === SUBJECT_KEY_IDENTIFIER);
    return extension && (0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_der_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(extension.at(-1))));
}
function describeSignature(certificate, digest, timestamp) {
    // Unlike `subject` and `issuer`, the legacy object has the names without escapes.
    const names = certificate.toLegacyObject();
    const validUntil = new Date(certificate.validTo);
    return {
        signer: shortName(names.subject, certificate.subject),
        issuer: shortName(names.issuer, certificate.issuer),
        thumbprint: certificate.fingerprint.replaceAll(':', ''),
        thumbprintSha256: certificate.fingerprint256.replaceAll(':', ''),
        digest,
        timestamp,
        selfSigned: certificate.subject === certificate.issuer && certificate.verify(certificate.publicKey),
        validUntil: validUntil.toISOString(),
        expired: validUntil.getTime() < Date.now(),
    };
}
/** Of several common names the last is the most specific. Node has no text for an empty name. */
function shortName(parts, whole) {
    return [parts?.CN].flat().at(-1) ?? whole?.replaceAll('\n', ', ') ?? '';
}


/***/ }),

/***/ 23262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   AS: () => (/* binding */ takeOptional),
/* harmony export */   Dk: () => (/* binding */ TAG),
/* harmony export */   LK: () => (/* binding */ MOST_SIGNATURE_BYTES),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   ad: () => (/* binding */ oversized),
/* harmony export */   c_: () => (/* binding */ parseFirst),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(96072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(80236);


// A reader for DER and BER that opens only what is asked for. asn1js
// builds the tree of every certificate first, which is two thirds of the time for a typical DLL,
// and it lets an element run past the end of its parent.
/** `field0` and `field1` are the constructed `[0]` and `[1]`. */
const TAG = {
    integer: 0x02,
    octets: 0x04,
    oid: 0x06,
    utcTime: 0x17,
    generalizedTime: 0x18,
    sequence: 0x30,
    set: 0x31,
    field0: 0xa0,
    field1: 0xa1,
};
const CONSTRUCTED = 0x20;
const LONG_TAG = 0x1f;
const INDEFINITE = 0x80;
const MOST_ELEMENTS = 50_000;
/** Streamed content comes in pieces of a kilobyte or more, which are passed once for each level. */
const BYTES_PER_EXTRA_ELEMENT = 128;
const MOST_DEPTH = 32;
const MOST_OCTETS_DEPTH = 4;
/** Room for the page hashes of a 4 GB program, which are the largest thing in any signature. */
const MOST_SIGNATURE_BYTES = 48 * 1024 ** 2;
const malformed = () => (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature is malformed');
const oversized = () => (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the signature is larger than any real one');
/** Reads the one element in `bytes`. Up to `padding` zeros may follow it. */
function parse(bytes, padding = 0) {
    const element = parseFirst(bytes);
    const rest = bytes.subarray(element.bytes.length);
    if (rest.length > padding || !(0,_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .isZero */ .be)(rest))
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)(_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .BYTES_FOLLOW */ .YJ);
    return element;
}
/** Reads the element that `bytes` start with. */
function parseFirst(bytes) {
    return readElement(bytes, { elements: MOST_ELEMENTS + bytes.length / BYTES_PER_EXTRA_ELEMENT });
}
function readElement(input, budget, depth = 0) {
    if (--budget.elements < 0 || depth > MOST_DEPTH)
        throw oversized();
    const [tag, first] = [input[0], input[1]];
    if (!tag || first === undefined || (tag & LONG_TAG) === LONG_TAG)
        throw malformed();
    if (first === INDEFINITE) {
        if (!(tag & CONSTRUCTED))
            throw malformed();
        let end = 2;
        while (input[end] !== 0 || input[end + 1] !== 0) {
            end += readElement(input.subarray(end), budget, depth + 1).bytes.length;
        }
        return { tag, bytes: input.subarray(0, end + 2), content: input.subarray(2, end), budget };
    }
    const lengthBytes = Math.max(first - INDEFINITE, 0);
    const start = 2 + lengthBytes;
    if (lengthBytes > 4 || start > input.length)
        throw malformed();
    const end = start + (lengthBytes > 0 ? input.readUIntBE(2, lengthBytes) : first);
    if (end > input.length)
        throw malformed();
    return { tag, bytes: input.subarray(0, end), content: input.subarray(start, end), budget };
}
function bytesOf(element) {
    if (!element)
        throw malformed();
    return element.bytes;
}
function contentOf(element, tag = TAG.octets) {
    if (tag === TAG.octets)
        return joinOctets(element, 0);
    if (element?.tag !== tag)
        throw malformed();
    return element.content;
}
/** In BER an octet string can be a list of shorter ones. */
function joinOctets(element, depth) {
    if (element?.tag === TAG.octets)
        return element.content;
    if (depth > MOST_OCTETS_DEPTH)
        throw oversized();
    const pieces = childrenOf(element, TAG.octets | CONSTRUCTED);
    return Buffer.concat(pieces.map((piece) => joinOctets(piece, depth + 1)));
}
function childrenOf(element, tag = TAG.sequence) {
    if (element?.tag !== tag)
        throw malformed();
    const children = [];
    for (let rest = element.content; rest.length > 0;) {
        const child = readElement(rest, element.budget);
        children.push(child);
        rest = rest.subarray(child.bytes.length);
    }
    return children;
}
function only(items) {
    const [item, ...others] = items ?? [];
    if (item === undefined || others.length > 0)
        throw malformed();
    return item;
}
/** Takes an optional field off the front of `fields`, and gives its children. */
function takeOptional(fields, tag) {
    return fields[0]?.tag === tag ? childrenOf(fields.shift(), tag) : undefined;
}


/***/ }),

/***/ 7635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ openPkcs1),
/* harmony export */   t: () => (/* binding */ openPss)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(13102);


const PSS_TRAILER = 0xbc;
/** The DigestInfo in a PKCS #1 v1.5 signature, if it is one by this key. */
function openPkcs1(key, signature) {
    return decrypt(key, signature, node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PADDING);
}
/** The parts of a PSS signature, if the mask of `digest` uncovers any: RFC 8017, section 9.1.2. */
function openPss(key, signature, digest) {
    const padded = decrypt(key, signature, node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_NO_PADDING);
    if (padded?.at(-1) !== PSS_TRAILER)
        return undefined;
    const bits = (key.asymmetricKeyDetails?.modulusLength ?? 0) - 1;
    const encoded = padded.subarray(-Math.ceil(bits / 8));
    const usedBitsOfFirst = 0xff >> (encoded.length * 8 - bits);
    if (encoded.readUInt8(0) > usedBitsOfFirst)
        return undefined;
    const size = _digests_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_BYTES */ .x4[digest];
    const seed = encoded.subarray(-size - 1, -1);
    const masked = encoded.subarray(0, -size - 1);
    const mask = Buffer.concat(Array.from({ length: Math.ceil(masked.length / size) }, (_, counter) => (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, Buffer.concat([seed, Buffer.of(0, 0, 0, counter)]))));
    const block = masked.map((byte, index) => (byte ^ mask.readUInt8(index)) & (index === 0 ? usedBitsOfFirst : 0xff));
    const mark = block.findIndex((byte) => byte !== 0);
    return block[mark] === 1 ? { salt: block.subarray(mark + 1), seed } : undefined;
}
function decrypt(key, signature, padding) {
    try {
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.publicDecrypt)({ key, padding }, signature);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 59891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ findMethod)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);

const SCHEMES = {
    'rsa-pkcs1': { keyTypes: ['rsa'], options: { padding: node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PADDING } },
    'rsa-pss': {
        keyTypes: ['rsa', 'rsa-pss'],
        options: { padding: node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PKCS1_PSS_PADDING },
    },
    'ecdsa-der': { keyTypes: ['ec'], options: { dsaEncoding: 'der' } },
    'ecdsa-p1363': { keyTypes: ['ec'], options: { dsaEncoding: 'ieee-p1363' } },
};
/** The method, if any, by which `key` made `signature` of `content`. Reads the content once. */
async function findMethod(methods, key, signature, content) {
    const trials = methods
        .filter(({ scheme }) => SCHEMES[scheme].keyTypes.includes(key.asymmetricKeyType ?? ''))
        .map((method) => ({ method, verifier: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createVerify)(method.digest) }));
    if (trials.length === 0)
        return undefined;
    for await (const chunk of content) {
        for (const { verifier } of trials)
            verifier.update(chunk);
    }
    // A key that is limited to one salt length refuses to have it detected.
    const saltLength = key.asymmetricKeyDetails?.saltLength ?? node_crypto__WEBPACK_IMPORTED_MODULE_0__.constants.RSA_PSS_SALTLEN_AUTO;
    return trials.find(({ method, verifier }) => {
        try {
            return verifier.verify({ ...SCHEMES[method.scheme].options, key, saltLength }, signature);
        }
        catch {
            // OpenSSL throws where the value or the digest cannot go with the key at all.
            return false;
        }
    })?.method;
}


/***/ }),

/***/ 3922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readSignedData),
/* harmony export */   z: () => (/* binding */ readSignerInfo)
/* harmony export */ });
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(23262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(87287);


// The structures of RFC 5652. Authenticode's differ only in that the content is not wrapped in an
// octet string.
const SIGNED_DATA = '1.2.840.113549.1.7.2';
function readSignedData(contentInfo) {
    const outer = readContentInfo(contentInfo);
    if (outer.contentType !== SIGNED_DATA)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const [version, digestAlgorithms, inner, ...rest] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(outer.content);
    if (version?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.integer || digestAlgorithms?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const certificates = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0) ?? [];
    (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field1); // Revocation lists.
    return {
        ...readContentInfo(inner),
        // Timestamps also carry attribute certificates, which have other tags.
        certificates: certificates.filter((certificate) => certificate.tag === _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.sequence),
        signers: (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)(rest), _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set).map(readSignerInfo),
    };
}
function readContentInfo(element) {
    const [type, wrapper, surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    if (surplus)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return { contentType: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f)(type), content: wrapper && (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(wrapper, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0)) };
}
function readSignerInfo(element) {
    const [version, certificateId, digestAlgorithm, ...rest] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    const [signedField] = rest;
    const signed = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(rest, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field0);
    const [signatureAlgorithm, signature, ...last] = rest;
    const unsigned = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .takeOptional */ .AS)(last, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.field1) ?? [];
    if (version?.tag !== _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.integer || last.length > 0)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return {
        certificateId,
        digestAlgorithm,
        signatureAlgorithm,
        signature: (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(signature),
        signed: signed && {
            attributes: readAttributes(signed),
            // The attributes are stored under the tag [0], but signed as a SET.
            bytes: Buffer.concat([Buffer.of(_der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set), (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .bytesOf */ .$$)(signedField).subarray(1)]),
        },
        unsigned: readAttributes(unsigned),
    };
}
function readAttributes(elements) {
    const attributes = new Map();
    for (const element of elements) {
        const [type, values, surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
        if (surplus)
            throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
        const oid = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oidOf */ ._f)(type);
        attributes.set(oid, (attributes.get(oid) ?? []).concat((0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(values, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.set)));
    }
    return attributes;
}


/***/ }),

/***/ 43798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FQ: () => (/* binding */ MESSAGE_DIGEST),
/* harmony export */   JQ: () => (/* binding */ checkSigner),
/* harmony export */   Yb: () => (/* binding */ WRONG_VALUE)
/* harmony export */ });
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(13102);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(96072);
/* harmony import */ var _signature_value_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(59891);
/* harmony import */ var _algorithms_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(26275);
/* harmony import */ var _certificate_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(66206);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(23262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(87287);







const CONTENT_TYPE = '1.2.840.113549.1.9.3';
const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';
const WRONG_VALUE = "the signature does not fit the content and the signer's key";
/** Checks that `signer` signed `content`, and throws a finding if not. */
async function checkSigner(signer, { certificates, contentType }, content) {
    const method = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_3__/* .methodOf */ .N)(signer);
    const certificate = (0,_certificate_js__WEBPACK_IMPORTED_MODULE_4__/* .findCertificate */ .$$)(certificates, signer.certificateId);
    const { signed, signature } = signer;
    const message = signed ? [signed.bytes] : content;
    if (!(await (0,_signature_value_js__WEBPACK_IMPORTED_MODULE_2__/* .findMethod */ .X)([method], certificate.publicKey, signature, message))) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(WRONG_VALUE);
    }
    if (signed) {
        if (contentType && (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .oidOf */ ._f)((0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(signed.attributes.get(CONTENT_TYPE))) !== contentType) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)('the signature is for another type of content');
        }
        const expected = (0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(signed.attributes.get(MESSAGE_DIGEST)));
        const actual = await (0,_digests_js__WEBPACK_IMPORTED_MODULE_0__/* .digestsOf */ .nw)([method.digest], content);
        if (!actual.get(method.digest)?.equals(expected))
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTENT_CHANGED */ .Td);
    }
    return { certificate, digest: method.digest };
}


/***/ }),

/***/ 53085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readToken),
/* harmony export */   U: () => (/* binding */ timestampOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(13102);
/* harmony import */ var _algorithms_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(26275);
/* harmony import */ var _certificate_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(66206);
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(23262);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(87287);
/* harmony import */ var _signed_data_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(3922);
/* harmony import */ var _signer_check_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(43798);








const SIGNING_TIME = '1.2.840.113549.1.9.5';
const TST_INFO = '1.2.840.113549.1.9.16.1.4';
const READERS = [
    ['1.3.6.1.4.1.311.3.3.1', readToken],
    ['1.2.840.113549.1.9.16.2.14', readToken],
    ['1.2.840.113549.1.9.6', readCountersignature],
];
/**
 * The time attested for `signer`'s signature value. Anyone can attach a timestamp, since the
 * signature does not cover it, so one that is damaged or for another signature counts as none.
 */
async function timestampOf(signer, certificates) {
    for (const [attribute, read] of READERS) {
        const [value] = signer.unsigned.get(attribute) ?? [];
        const time = value && (await read(value, signer.signature, certificates).catch(() => null));
        if (time)
            return time;
    }
    return null;
}
/** The time that an RFC 3161 token attests for `signature`. It throws if the token is damaged. */
async function readToken(value, signature) {
    const token = (0,_signed_data_js__WEBPACK_IMPORTED_MODULE_6__/* .readSignedData */ .f)(value);
    if (token.contentType !== TST_INFO)
        return null;
    const info = (0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)(token.content);
    await (0,_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSigner */ .JQ)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(token.signers), token, [info]);
    const [, , imprint, , time] = (0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .childrenOf */ .LU)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .parse */ .qg)(info));
    const stamped = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_2__/* .readDigestInfo */ .e)(imprint);
    return (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(stamped.name, signature).equals(stamped.value) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)(time) : null;
}
/** PKCS #9, which Authenticode used before RFC 3161. */
async function readCountersignature(value, signature, certificates) {
    const authority = (0,_signed_data_js__WEBPACK_IMPORTED_MODULE_6__/* .readSignerInfo */ .z)(value);
    const time = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .timeOf */ .nR)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(authority.signed?.attributes.get(SIGNING_TIME)));
    return (0,_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .checkSigner */ .JQ)(authority, { certificates }, [signature]).then(() => time, () => (signedBareDigest(authority, signature, certificates) ? time : null));
}
/** VeriSign's and Symantec's service signed the digest without naming its algorithm. */
function signedBareDigest(authority, content, certificates) {
    if (!authority.signed)
        return false;
    const { attributes, bytes } = authority.signed;
    const { digest } = (0,_algorithms_js__WEBPACK_IMPORTED_MODULE_2__/* .methodOf */ .N)(authority);
    const { publicKey } = (0,_certificate_js__WEBPACK_IMPORTED_MODULE_3__/* .findCertificate */ .$$)(certificates, authority.certificateId);
    return ((0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, content).equals((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .contentOf */ .$E)((0,_der_js__WEBPACK_IMPORTED_MODULE_4__/* .only */ .j6)(attributes.get(_signer_check_js__WEBPACK_IMPORTED_MODULE_7__/* .MESSAGE_DIGEST */ .FQ)))) &&
        (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)(digest, bytes).equals((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.publicDecrypt)(publicKey, authority.signature)));
}


/***/ }),

/***/ 87287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ algorithmOf),
/* harmony export */   _f: () => (/* binding */ oidOf),
/* harmony export */   nR: () => (/* binding */ timeOf)
/* harmony export */ });
/* harmony import */ var _der_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(23262);

const MOST_OID_BYTES = 64;
const TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d{1,12})?)Z$/;
/** An object identifier in dotted form. */
function oidOf(element) {
    const bytes = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(element, _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.oid);
    const arcs = [];
    let arc = 0;
    for (const byte of bytes.subarray(0, MOST_OID_BYTES)) {
        arc = arc * 128 + (byte & 0x7f);
        if (byte >= 0x80)
            continue;
        arcs.push(arc);
        arc = 0;
    }
    const [joined, ...rest] = arcs;
    if (joined === undefined || arc !== 0 || bytes.length > MOST_OID_BYTES)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    const first = Math.min(Math.floor(joined / 40), 2);
    return [first, joined - first * 40, ...rest].join('.');
}
/** The OID of an AlgorithmIdentifier. */
function algorithmOf(element) {
    const [oid, , surplus] = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(element);
    if (surplus)
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return oidOf(oid);
}
/** A UTCTime or GeneralizedTime in ISO 8601. */
function timeOf(element) {
    const isShort = element?.tag === _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.utcTime;
    const text = (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(element, isShort ? _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.utcTime : _der_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk.generalizedTime).toString('latin1');
    const century = text < '50' ? '20' : '19';
    const full = isShort ? century + text : text;
    const time = new Date(TIME.test(full) ? full.replace(TIME, '$1-$2-$3T$4:$5:$6Z') : NaN);
    if (Number.isNaN(time.getTime()))
        throw (0,_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    return time.toISOString();
}


/***/ }),

/***/ 73288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ ARCHIVE_MARK),
/* harmony export */   m: () => (/* binding */ readMembers)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(96072);

const ARCHIVE_MARK = '!<arch>\n';
const HEADER_BYTES = 60;
/** The name, then the time, owner and mode, then the size. */
const HEADER = /^(.{16}).{32}(\d[\d ]{9})`\n$/;
const MOST_MEMBERS = 64;
/** The members of the `ar` archive that a Debian package is. */
async function readMembers(file) {
    const content = [];
    const signatures = [];
    let position = ARCHIVE_MARK.length;
    while (position < file.size) {
        const header = await file.read(position, HEADER_BYTES);
        const [, paddedName, size] = HEADER.exec(header.toString('latin1')) ?? [];
        const start = position + HEADER_BYTES;
        const end = start + Number(size);
        if (!paddedName || !(end <= file.size) || content.length + signatures.length === MOST_MEMBERS) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)('the package is damaged');
        }
        const name = paddedName.trimEnd().replace(/\/$/, '');
        (name.startsWith('_gpg') ? signatures : content).push({ name, range: [start, end] });
        position = end + (end % 2);
    }
    return { content, signatures };
}


/***/ }),

/***/ 74834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ DIGEST_NAMES),
/* harmony export */   Dy: () => (/* binding */ DIGEST_OIDS),
/* harmony export */   x4: () => (/* binding */ DIGEST_BYTES)
/* harmony export */ });
const DIGEST_BYTES = { sha1: 20, sha256: 32, sha384: 48, sha512: 64 };
const DIGEST_NAMES = Object.keys(DIGEST_BYTES);
const DIGEST_OIDS = {
    sha1: '1.3.14.3.2.26',
    sha256: '2.16.840.1.101.3.4.2.1',
    sha384: '2.16.840.1.101.3.4.2.2',
    sha512: '2.16.840.1.101.3.4.2.3',
};


/***/ }),

/***/ 13102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* reexport safe */ _digest_names_js__WEBPACK_IMPORTED_MODULE_1__.A6),
/* harmony export */   i7: () => (/* binding */ digestNamed),
/* harmony export */   nw: () => (/* binding */ digestsOf),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   x4: () => (/* reexport safe */ _digest_names_js__WEBPACK_IMPORTED_MODULE_1__.x4)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(26067);
/* harmony import */ var _digest_names_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(74834);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(96072);





function digestNamed(oid) {
    const name = _digest_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_NAMES */ .A6.find((each) => _digest_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DIGEST_OIDS */ .Dy[each] === oid);
    if (!name)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .notChecked */ .lb)(`the digest algorithm ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)(oid, 60)} is not supported`);
    return name;
}
function digestOf(name, bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name).update(bytes).digest();
}
/** Several digests in one pass over the content. */
async function digestsOf(names, content) {
    const hashes = [...new Set(names)].map((name) => [name, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name)]);
    for await (const chunk of content) {
        for (const [, hash] of hashes)
            hash.update(chunk);
    }
    return new Map(hashes.map(([name, hash]) => [name, hash.digest()]));
}


/***/ }),

/***/ 90799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A6: () => (/* binding */ guessType),
/* harmony export */   CC: () => (/* binding */ isVerifiable),
/* harmony export */   G5: () => (/* binding */ isZipFile),
/* harmony export */   jR: () => (/* binding */ reportedFormat),
/* harmony export */   ls: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(31173);
/* harmony import */ var _files_zip_listing_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(50624);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(43264);




const HEAD_BYTES = 1024;
/** Goes by content. The name counts only for formats that have no mark. */
function identify({ path, name }) {
    return (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .withFile */ .D4)(path, 'r', async (file) => {
        const head = (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, 0, HEAD_BYTES);
        const read = (start, length) => start + length <= head.length
            ? head.subarray(start, start + length)
            : (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, start, length);
        const isZip = startsAsZip(head);
        const entryNames = isZip ? await namesIn(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).size) : undefined;
        return typeOf({ name, read, isPartial: false, isZip, entryNames });
    });
}
/** `identify` from a file's first bytes. */
function guessType(head, name) {
    const read = (start, length) => head.subarray(start, start + length);
    return typeOf({ name, read, isPartial: true, isZip: startsAsZip(head), entryNames: undefined });
}
function isZipFile({ path }) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        return startsAsZip((0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .readAt */ .m6)(file, 0, 4));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
function isVerifiable({ format }) {
    return format !== undefined && _index_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h[format].verify !== undefined;
}
function reportedFormat(type) {
    if (type.format && isVerifiable(type))
        return type.format;
    return type.isZip ? 'zip' : 'other';
}
function typeOf(probe) {
    return { format: _index_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_NAMES */ .B.find((name) => _index_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMATS */ .h[name].detect(probe)), isZip: probe.isZip };
}
function startsAsZip(head) {
    return ['504b0304', '504b0506'].includes(head.toString('hex', 0, 4));
}
async function namesIn(path, size) {
    const entries = await (0,_files_zip_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .listZip */ .o)({ path, size }).catch(() => undefined);
    return entries && new Set(entries.map(({ name }) => name));
}


/***/ }),

/***/ 43264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  h: () => (/* binding */ FORMATS),
  B: () => (/* binding */ FORMAT_NAMES)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __nccwpck_require__(58500);
// EXTERNAL MODULE: ./build/files/content.js
var content = __nccwpck_require__(31173);
// EXTERNAL MODULE: ./build/formats/authenticode.js
var authenticode = __nccwpck_require__(12244);
// EXTERNAL MODULE: ./build/formats/cms/der.js
var cms_der = __nccwpck_require__(23262);
// EXTERNAL MODULE: ./build/formats/cms/signed-data.js
var signed_data = __nccwpck_require__(3922);
// EXTERNAL MODULE: ./build/formats/digests.js
var formats_digests = __nccwpck_require__(13102);
// EXTERNAL MODULE: ./build/files/zip/end-record.js
var end_record = __nccwpck_require__(57399);
// EXTERNAL MODULE: ./build/formats/problem.js
var problem = __nccwpck_require__(96072);
;// CONCATENATED MODULE: ./build/formats/package/directory.js
// A zip's central directory as it is stored, which is what package signatures are over.


const RECORD_BYTES = 46;
const LOCATOR_BYTES = 20;
const LOCATOR_MARK = 0x07064b50;
const ZIP64_END_BYTES = 56;
const MOST_DIRECTORY_BYTES = 128 * 1024 ** 2;
const damaged = () => (0,problem/* broken */.mw)("the zip's directory is damaged");
async function readDirectory({ reader, file, entries }) {
    const found = (0,end_record/* findEndRecord */.i)(file, reader.size);
    if (!found || found.start < LOCATOR_BYTES)
        throw damaged();
    const locator = await reader.read(found.start - LOCATOR_BYTES, LOCATOR_BYTES);
    const isZip64 = locator.readUInt32LE(0) === LOCATOR_MARK;
    const end = isZip64 ? Number(locator.readBigUInt64LE(8)) : found.start;
    if (isZip64 && end + ZIP64_END_BYTES + LOCATOR_BYTES !== found.start)
        throw damaged();
    const zip64End = await reader.read(end, found.start - end);
    const endRecord = await reader.read(found.start, found.end - found.start);
    const size = isZip64 ? Number(zip64End.readBigUInt64LE(40)) : endRecord.readUInt32LE(12);
    const start = isZip64 ? Number(zip64End.readBigUInt64LE(48)) : endRecord.readUInt32LE(16);
    // Some programs find the directory by its offset and others by its size. Both must find this one.
    if (start + size !== end)
        throw damaged();
    if (size > MOST_DIRECTORY_BYTES)
        throw (0,problem/* notChecked */.lb)("the zip's directory is too large to read");
    const records = splitRecords(await reader.read(start, size), entries);
    return { start, records, zip64End, endRecord, isPadded: found.end < reader.size };
}
function splitRecords(directory, entries) {
    const records = [];
    let at = 0;
    for (const entry of entries) {
        if (at + RECORD_BYTES > directory.length)
            throw damaged();
        const nameEnd = at + RECORD_BYTES + directory.readUInt16LE(at + 28);
        const end = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32);
        const rawName = directory.subarray(at + RECORD_BYTES, nameEnd);
        records.push({ entry, rawName, bytes: directory.subarray(at, end) });
        at = end;
    }
    // Records beyond the stated count are entries to some programs.
    if (at !== directory.length)
        throw damaged();
    return records;
}

;// CONCATENATED MODULE: ./build/formats/package/kind.js
const PACKAGE_EXTENSIONS = {
    msix: /\.msix(bundle)?$/i,
    appx: /\.appx(bundle)?$/i,
    nuget: /\.nupkg$/i,
    apk: /\.apk$/i,
    jar: /\.([jwe]ar|aab)$/i,
};
const APPX_MANIFEST = 'AppxManifest.xml';
const BUNDLE_MANIFEST = 'AppxMetadata/AppxBundleManifest.xml';
const BLOCK_MAP = 'AppxBlockMap.xml';
const CONTENT_TYPES = '[Content_Types].xml';
const NUGET_SIGNATURE = '.signature.p7s';
const JAR_SIGNATURE_FILE = /^META-INF\/[^/]+\.SF$/i;
/** `detect` for one kind of zip-based package. The kinds share marks, so one function tells all. */
function detectPackage(kind) {
    return (probe) => probe.isZip && (kindByContent(probe) ?? kindByName(probe.name)) === kind;
}
function kindByName(name) {
    const kinds = Object.keys(PACKAGE_EXTENSIONS);
    return kinds.find((kind) => PACKAGE_EXTENSIONS[kind].test(name));
}
function kindByContent({ name, entryNames }) {
    if (!entryNames)
        return undefined;
    const hasAny = (...names) => names.some((each) => entryNames.has(each));
    const hasLike = (pattern) => [...entryNames].some((each) => pattern.test(each));
    if (hasAny(BLOCK_MAP) && hasAny(APPX_MANIFEST, BUNDLE_MANIFEST)) {
        // MSIX is APPX under a newer name.
        return kindByName(name) === 'appx' ? 'appx' : 'msix';
    }
    if (hasAny('extension.vsixmanifest'))
        return 'vsix';
    if (hasAny(CONTENT_TYPES, NUGET_SIGNATURE) && hasLike(/^[^/]+\.nuspec$/i))
        return 'nuget';
    // Android's libraries and source folders have this manifest too.
    if (hasAny('AndroidManifest.xml')) {
        if (hasAny('classes.dex', 'resources.arsc') || kindByName(name) === 'apk')
            return 'apk';
    }
    // A manifest alone says nothing: `jar cf` puts one into every zip that it makes.
    return hasLike(JAR_SIGNATURE_FILE) ? 'jar' : undefined;
}

// EXTERNAL MODULE: ./build/formats/package/zip.js
var package_zip = __nccwpck_require__(97207);
// EXTERNAL MODULE: ./build/formats/signer.js
var formats_signer = __nccwpck_require__(24897);
;// CONCATENATED MODULE: ./build/formats/jar/manifest.js


const MANIFEST = /^META-INF\/MANIFEST\.MF$/i;
const MOST_LINES = 2_000_000;
function parseManifest(bytes) {
    const [main = { attributes: new Map(), pieces: [] }, ...others] = splitSections(bytes);
    const sections = new Map();
    for (const section of others) {
        const name = section.attributes.get('name');
        if (name === undefined)
            throw (0,problem/* broken */.mw)('a section of its manifest has no name');
        const earlier = sections.get(name);
        if (!earlier) {
            sections.set(name, section);
            continue;
        }
        earlier.pieces.push(...section.pieces);
        for (const [key, value] of section.attributes)
            earlier.attributes.set(key, value);
    }
    return { main, sections };
}
function splitSections(bytes) {
    const sections = [];
    let lines = [];
    let start = 0;
    let count = 0;
    // Latin-1 keeps the offsets, and the characters that a line break cuts in two.
    for (const match of bytes.toString('latin1').matchAll(/([^\r\n]*)(?:\r\n|\n|\r|$)/g)) {
        count += 1;
        if (count > MOST_LINES)
            throw (0,problem/* notChecked */.lb)('its manifest is too large to read');
        const [whole, line = ''] = match;
        if (line !== '') {
            lines.push(line);
            continue;
        }
        const end = match.index + whole.length;
        if (lines.length > 0 || sections.length === 0) {
            sections.push({ attributes: readAttributes(lines), pieces: [bytes.subarray(start, end)] });
        }
        lines = [];
        start = end;
    }
    return sections;
}
function readAttributes(lines) {
    const attributes = new Map();
    if (lines.length === 0)
        return attributes;
    // A line that starts with a space continues the one before it.
    const joined = Buffer.from(lines.join('\n').replaceAll('\n ', ''), 'latin1').toString();
    for (const line of joined.split('\n')) {
        const colon = line.indexOf(': ');
        if (colon < 1)
            throw (0,problem/* broken */.mw)('its manifest is malformed');
        attributes.set(line.slice(0, colon).toLowerCase(), line.slice(colon + 2));
    }
    return attributes;
}
/** The digests in attributes such as `SHA-256<suffix>`. If there are any, one must be known. */
function digestsIn(section, suffix = '-digest') {
    const stated = [...(section?.attributes ?? [])].filter(([key]) => key.endsWith(suffix));
    const known = stated.flatMap(([key, value]) => {
        const algorithm = key.slice(0, -suffix.length).replace('-', '');
        const name = formats_digests/* DIGEST_NAMES */.A6.find((each) => each === algorithm);
        return name ? [{ name, value: Buffer.from(value, 'base64') }] : [];
    });
    if (stated.length > 0 && known.length === 0) {
        throw (0,problem/* notChecked */.lb)("its manifest's digest algorithm is not supported");
    }
    return known;
}

;// CONCATENATED MODULE: ./build/formats/jar/check.js
// A signature block signs a signature file, which has digests of the manifest, which has digests
// of the entries.












const SIGNATURE_BLOCK = /^META-INF\/[^/]+\.(RSA|DSA|EC)$/i;
const OTHER_SIGNATURE = /^META-INF\/SIG-[^/]*$/i;
const LOCAL_HEADER_BYTES = 30;
function isJarSignaturePart(name) {
    return [MANIFEST, JAR_SIGNATURE_FILE, SIGNATURE_BLOCK].some((pattern) => pattern.test(name));
}
/** The signers of a JAR. Each of them must have signed every entry. */
async function checkJar(zip) {
    const pairs = findPairs(zip);
    if (pairs.length === 0)
        return [];
    (0,package_zip/* refuseDuplicates */.B7)(zip);
    const manifestEntry = zip.entries.find(({ name }) => MANIFEST.test(name));
    if (!manifestEntry)
        throw (0,problem/* broken */.mw)('its manifest is missing');
    const manifestBytes = await (0,package_zip/* readPart */.on)(zip, manifestEntry);
    const manifest = parseManifest(manifestBytes);
    const signers = [];
    for (const pair of pairs) {
        const signer = await readSigner(zip, pair);
        checkManifest(manifest, manifestBytes, signer.signatureFile);
        signers.push(signer);
    }
    const ownParts = new Set([manifestEntry, ...pairs.flatMap(({ block, file }) => [block, file])]);
    await checkEntries(zip, ownParts, manifest, signers);
    return signers;
}
function findPairs({ entries }) {
    const stemOf = ({ name }) => name.slice(0, name.lastIndexOf('.')).toUpperCase();
    const files = entries.filter(({ name }) => JAR_SIGNATURE_FILE.test(name));
    const filesByStem = new Map(files.map((file) => [stemOf(file), file]));
    const pairs = entries.flatMap((block) => {
        const file = SIGNATURE_BLOCK.test(block.name) && filesByStem.get(stemOf(block));
        return file ? [{ block, file }] : [];
    });
    if (pairs.length > authenticode/* MOST_SIGNATURES */.wl)
        throw (0,problem/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
    return pairs;
}
async function readSigner(zip, { block, file }) {
    const data = (0,signed_data/* readSignedData */.f)((0,cms_der/* parse */.qg)(await (0,package_zip/* readPart */.on)(zip, block)));
    if (data.signers.length === 0 || data.signers.length > authenticode/* MOST_SIGNATURES */.wl)
        throw (0,cms_der/* malformed */.Qm)();
    const bytes = await (0,package_zip/* readPart */.on)(zip, file);
    const signatures = [];
    for (const signer of data.signers)
        signatures.push(await (0,formats_signer/* signatureOf */.y)(signer, data, bytes));
    return { signatures, signatureFile: parseManifest(bytes) };
}
function fit(digests, pieces) {
    const bytes = Buffer.concat(pieces);
    return (digests.length > 0 && digests.every(({ name, value }) => (0,formats_digests/* digestOf */.ol)(name, bytes).equals(value)));
}
function checkManifest({ main, sections }, bytes, signed) {
    if (fit(digestsIn(signed.main, '-digest-manifest'), [bytes]))
        return;
    // A later signer may have written the manifest anew. Each section must still be the same.
    const isSame = fit(digestsIn(signed.main, '-digest-manifest-main-attributes'), main.pieces) &&
        sections.size === signed.sections.size &&
        [...sections].every(([name, { pieces }]) => fit(digestsIn(signed.sections.get(name)), pieces));
    if (!isSame)
        throw (0,problem/* broken */.mw)('its manifest is not what was signed');
}
async function checkEntries(zip, ownParts, { sections }, signers) {
    const unseen = new Map(sections);
    let stray;
    for (const [index, record] of (await readDirectory(zip)).records.entries()) {
        // Small entries are read without a pause, in which a request to stop could be heard.
        if (index % 128 === 127)
            await (0,promises_.setImmediate)();
        checkLocalName(zip, record);
        const { entry } = record;
        const name = record.rawName.toString();
        const digests = digestsIn(sections.get(name));
        unseen.delete(name);
        if (name.endsWith('/') && entry.size === 0)
            continue;
        if (ownParts.has(entry) && name === entry.name)
            continue;
        const isCovered = digests.length > 0 && signers.every(({ signatureFile }) => signatureFile.sections.has(name));
        if (isCovered)
            await checkEntry(zip, entry, digests);
        else if (isJarSignaturePart(name) || OTHER_SIGNATURE.test(name))
            stray = name;
        else
            throw (0,problem/* broken */.mw)(`the signature does not cover ${name}`);
    }
    for (const [name, section] of unseen) {
        if (digestsIn(section).length > 0)
            throw (0,problem/* broken */.mw)(`${name} was signed, and is missing`);
    }
    // Signers pass over such names, so this is no sign of a change.
    if (stray)
        throw (0,problem/* notChecked */.lb)(`${stray} belongs to no signature of a known kind`);
}
async function checkEntry(zip, entry, digests) {
    for (const { name, value } of digests) {
        const actual = await (0,package_zip/* digestOfPart */.lM)(zip, entry, name);
        if (!actual.equals(value))
            throw (0,problem/* broken */.mw)(`${problem/* CONTENT_CHANGED */.Td}: ${entry.name} was changed`);
    }
}
/** Programs that read a JAR as a stream go by the name in front of the data. */
function checkLocalName({ file, reader }, { entry, rawName }) {
    const at = Math.min(entry.headerOffset, reader.size);
    const header = (0,content/* readAt */.m6)(file, at, LOCAL_HEADER_BYTES + rawName.length);
    const isSame = header.subarray(LOCAL_HEADER_BYTES).equals(rawName) &&
        header.length >= LOCAL_HEADER_BYTES &&
        header.readUInt16LE(26) === rawName.length;
    if (!isSame)
        throw (0,problem/* broken */.mw)(`the zip is damaged: ${entry.name} has two names`);
}

// EXTERNAL MODULE: ./build/formats/package/open.js
var package_open = __nccwpck_require__(55326);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: ./build/core/garbage.js
var garbage = __nccwpck_require__(9641);
;// CONCATENATED MODULE: ./build/formats/apk/block.js
// The APK Signing Block, which lies between a zip's entries and its directory.

const MAGIC = 'APK Sig Block 42';
const FOOTER_BYTES = 8 + MAGIC.length;
const MOST_ITEMS = 1000;
/** Reads numbers and length-prefixed values off the front of a buffer. */
class Fields {
    #rest;
    constructor(bytes) {
        this.#rest = bytes;
    }
    get isEmpty() {
        return this.#rest.length === 0;
    }
    take(length = this.#rest.length) {
        if (length > this.#rest.length)
            throw (0,cms_der/* malformed */.Qm)();
        const taken = this.#rest.subarray(0, length);
        this.#rest = this.#rest.subarray(length);
        return taken;
    }
    number() {
        return this.take(4).readUInt32LE();
    }
    value() {
        return this.take(this.number());
    }
    /** A value that is a sequence of values. */
    list() {
        const list = new Fields(this.value());
        const items = [];
        while (!list.isEmpty) {
            if (items.length === MOST_ITEMS)
                throw (0,cms_der/* oversized */.ad)();
            items.push(new Fields(list.value()));
        }
        return items;
    }
}
async function readSigningBlock(reader, directoryStart) {
    if (directoryStart < FOOTER_BYTES)
        return undefined;
    const footer = await reader.read(directoryStart - FOOTER_BYTES, FOOTER_BYTES);
    if (footer.toString('latin1', 8) !== MAGIC)
        return undefined;
    const size = Number(footer.readBigUInt64LE());
    const start = directoryStart - size - 8;
    if (size < FOOTER_BYTES || start < 0)
        throw (0,cms_der/* malformed */.Qm)();
    if (size > cms_der/* MOST_SIGNATURE_BYTES */.LK)
        throw (0,cms_der/* oversized */.ad)();
    const fields = new Fields(await reader.read(start, size + 8 - FOOTER_BYTES));
    if (!fields.take(8).equals(footer.subarray(0, 8)))
        throw (0,cms_der/* malformed */.Qm)();
    const values = new Map();
    for (let count = 0; !fields.isEmpty; count++) {
        if (count === MOST_ITEMS)
            throw (0,cms_der/* oversized */.ad)();
        const pair = new Fields(fields.take(Number(fields.take(8).readBigUInt64LE())));
        const id = pair.number();
        // Android takes the first of two.
        if (!values.has(id))
            values.set(id, pair.take());
    }
    return { start, values };
}

// EXTERNAL MODULE: ./build/formats/cms/certificate.js
var cms_certificate = __nccwpck_require__(66206);
// EXTERNAL MODULE: ./build/formats/cms/signature-value.js
var signature_value = __nccwpck_require__(59891);
// EXTERNAL MODULE: ./build/formats/cms/signer-check.js
var signer_check = __nccwpck_require__(43798);
;// CONCATENATED MODULE: ./build/formats/apk/signer.js







const METHODS = new Map([
    [0x101, { scheme: 'rsa-pss', digest: 'sha256' }],
    [0x102, { scheme: 'rsa-pss', digest: 'sha512' }],
    [0x103, { scheme: 'rsa-pkcs1', digest: 'sha256' }],
    [0x104, { scheme: 'rsa-pkcs1', digest: 'sha512' }],
    [0x201, { scheme: 'ecdsa-der', digest: 'sha256' }],
    [0x202, { scheme: 'ecdsa-der', digest: 'sha512' }],
]);
/** From version 3 on, a signer names the lowest and the highest Android version that it is for. */
const VERSION_RANGE_BYTES = 8;
/** Checks one signer of scheme 2 or 3 against its certificate's key. */
async function readApkSigner(fields, hasVersionRange) {
    const rangeBytes = hasVersionRange ? VERSION_RANGE_BYTES : 0;
    const signedBytes = fields.value();
    const range = fields.take(rangeBytes);
    const values = byAlgorithm(fields.list());
    const publicKey = fields.value();
    const signed = new Fields(signedBytes);
    const stated = byAlgorithm(signed.list());
    const [first] = signed.list();
    if (!first || !signed.take(rangeBytes).equals(range))
        throw (0,cms_der/* malformed */.Qm)();
    const attributes = signed.list().map((attribute) => attribute.number());
    // The signed list keeps anyone from dropping the strongest signature.
    if ([...stated.keys()].join() !== [...values.keys()].join())
        throw (0,cms_der/* malformed */.Qm)();
    const der = first.take();
    const certificate = new external_node_crypto_.X509Certificate(der);
    // Node looks for PEM first, and would find a certificate that is quoted inside this one.
    if (!certificate.raw.equals(der))
        throw (0,problem/* notChecked */.lb)("the signer's certificate is not in DER");
    if (!certificate.publicKey.export({ type: 'spki', format: 'der' }).equals(publicKey)) {
        throw (0,problem/* broken */.mw)("the signer's key is not that of its certificate");
    }
    const digests = [];
    for (const [algorithm, method] of METHODS) {
        const value = values.get(algorithm);
        const digest = stated.get(algorithm);
        if (!value || !digest)
            continue;
        if (!(await (0,signature_value/* findMethod */.X)([method], certificate.publicKey, value, [signedBytes]))) {
            throw (0,problem/* broken */.mw)(signer_check/* WRONG_VALUE */.Yb);
        }
        digests.push({ name: method.digest, value: digest });
    }
    const strongest = digests.at(-1);
    if (!strongest)
        throw (0,problem/* notChecked */.lb)('its signature algorithm is not supported');
    return { signature: (0,cms_certificate/* describeSignature */.iL)(certificate, strongest.name, null), digests, attributes };
}
function byAlgorithm(items) {
    return new Map(items.map((item) => [item.number(), item.value()]));
}

;// CONCATENATED MODULE: ./build/formats/apk/check.js










/** The newest first. An older signature has the attribute `announcedBy` if the scheme was used. */
const SCHEMES = [
    { version: '3.1', id: 0x1b93ad61, announcedBy: 0x559f8b02 },
    { version: '3', id: 0xf05368c0, announcedBy: 0xbeeff00d },
    { version: '2', id: 0x7109871a, announcedBy: undefined },
];
const CHUNK_BYTES = 1024 ** 2;
/** Checks every scheme that the package has, as each is the one that counts on some Android. */
async function checkApk(zip) {
    const directory = zip.entries.length > 0 ? await readDirectory(zip) : undefined;
    const block = directory && (await readSigningBlock(zip.reader, directory.start));
    const signers = block ? await checkBlock(zip, directory, block) : [];
    const jarSigners = await checkJar(zip);
    const attributes = signers.flatMap((signer) => signer.attributes);
    const announced = jarSigners.flatMap(({ signatureFile }) => signatureFile.main.attributes.get('x-android-apk-signed')?.split(/, */) ?? []);
    for (const { version, id, announcedBy } of SCHEMES.toReversed()) {
        const wasUsed = announced.includes(version) || attributes.some((each) => each === announcedBy);
        if (wasUsed && !block?.values.has(id))
            throw (0,problem/* broken */.mw)(`its v${version} signature was removed`);
    }
    const all = [
        ...signers.map(({ signature }) => signature),
        ...jarSigners.flatMap(({ signatures }) => signatures),
    ];
    if (block && all.length === 0)
        throw (0,problem/* notChecked */.lb)('its signature scheme is not supported');
    // One certificate usually signs in all schemes.
    const thumbprints = all.map(({ thumbprintSha256 }) => thumbprintSha256);
    return all.filter(({ thumbprintSha256 }, index) => thumbprints.indexOf(thumbprintSha256) === index);
}
async function checkBlock(zip, directory, block) {
    (0,package_zip/* refuseDuplicates */.B7)(zip);
    if (directory.isPadded)
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    if (directory.zip64End.length > 0)
        throw (0,problem/* notChecked */.lb)('APK signatures in zip64 are not supported');
    // The signatures do not cover the block, so no entry may lie in it.
    if (zip.entries.some(({ headerOffset }) => headerOffset >= block.start))
        throw (0,cms_der/* malformed */.Qm)();
    const signers = [];
    for (const { version, id } of SCHEMES) {
        const value = block.values.get(id);
        if (!value)
            continue;
        const listed = new Fields(value).list();
        if (listed.length === 0)
            throw (0,cms_der/* malformed */.Qm)();
        if (listed.length > authenticode/* MOST_SIGNATURES */.wl)
            throw (0,problem/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
        for (const fields of listed)
            signers.push(await readApkSigner(fields, version !== '2'));
    }
    const stated = signers.flatMap(({ digests }) => digests);
    for (const name of new Set(stated.map((digest) => digest.name))) {
        const actual = await digestOfChunks(name, signedChunks(zip.reader, directory, block.start));
        if (stated.some((digest) => digest.name === name && !digest.value.equals(actual))) {
            throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
        }
    }
    return signers;
}
/** The entries, the directory and the end record, as they were before the block was put in. */
async function* signedChunks(reader, directory, blockStart) {
    const endRecord = Buffer.from(directory.endRecord);
    endRecord.writeUInt32LE(blockStart, 16);
    const sections = [
        { start: 0, end: blockStart },
        { start: directory.start, end: reader.size - endRecord.length },
    ];
    for (const { start, end } of sections) {
        for (let at = start; at < end; at += CHUNK_BYTES) {
            yield await reader.read(at, Math.min(CHUNK_BYTES, end - at));
            (0,garbage/* noteGarbage */.C)(CHUNK_BYTES);
        }
    }
    yield endRecord;
}
async function digestOfChunks(name, chunks) {
    const digests = [];
    for await (const chunk of chunks) {
        digests.push((0,external_node_crypto_.createHash)(name).update(prefix(0xa5, chunk.length)).update(chunk).digest());
    }
    return (0,external_node_crypto_.createHash)(name)
        .update(prefix(0x5a, digests.length))
        .update(Buffer.concat(digests))
        .digest();
}
function prefix(mark, count) {
    const bytes = Buffer.alloc(5, mark);
    bytes.writeUInt32LE(count, 1);
    return bytes;
}

;// CONCATENATED MODULE: ./build/formats/apk/index.js





const SOURCE_STAMP = 'stamp-cert-sha256';
const apk = {
    title: 'an Android package',
    extensions: PACKAGE_EXTENSIONS.apk,
    isZip: true,
    element: 'apk-file',
    directive: 'apk-sign',
    detect: detectPackage('apk'),
    verify: (file) => (0,package_zip/* withZip */.o7)(file, checkApk),
    // All that counts is in its files. Android takes nothing but digests from the JAR manifest.
    isSameContent: (_sent, signed) => (0,package_zip/* withZip */.o7)(signed, () => true),
    open: (0,package_open/* packageOpener */.E)((name) => isJarSignaturePart(name) || name === SOURCE_STAMP),
    hasTimestamps: false,
};

// EXTERNAL MODULE: ./build/formats/reader.js
var formats_reader = __nccwpck_require__(80236);
;// CONCATENATED MODULE: ./build/formats/cab/header.js
// The header of a cabinet, after [MS-CAB].

const FIXED_BYTES = 36;
const HAS_OTHER_VOLUMES = 0b011;
const HAS_RESERVE = 0b100;
async function readHeader(cabinet) {
    const fixed = await cabinet.read(0, FIXED_BYTES);
    if (fixed.toString('latin1', 0, 4) !== 'MSCF')
        throw (0,problem/* broken */.mw)("the cabinet's header is damaged");
    const flags = fixed.readUInt16LE(30);
    const hasReserve = (flags & HAS_RESERVE) !== 0;
    const lengths = hasReserve ? await cabinet.read(FIXED_BYTES, 4) : Buffer.alloc(4);
    const reserveAt = hasReserve ? FIXED_BYTES + lengths.length : FIXED_BYTES;
    const reserve = await cabinet.read(reserveAt, lengths.readUInt16LE(0));
    return {
        size: fixed.readUInt32LE(8),
        isOneOfSeveral: (flags & HAS_OTHER_VOLUMES) !== 0,
        folderCount: fixed.readUInt16LE(26),
        fileCount: fixed.readUInt16LE(28),
        filesAt: fixed.readUInt32LE(16),
        end: reserveAt + reserve.length,
        reserve,
        folderReserveBytes: lengths.readUInt8(2),
        blockReserveBytes: lengths.readUInt8(3),
    };
}

;// CONCATENATED MODULE: ./build/formats/cab/check.js





// The signature follows the cabinet. The header's reserve has a mark, its offset and its length.
const RESERVE_BYTES = 20;
const RESERVE_MARK = 0x00100000;
async function checkCabinet(reader) {
    const { size, reserve, folderReserveBytes, blockReserveBytes } = await readHeader(reader);
    if (size > reader.size)
        throw (0,problem/* broken */.mw)(formats_reader/* CUT_SHORT */.er);
    const isUsual = reserve.length === RESERVE_BYTES &&
        reserve.readUInt32LE(0) === RESERVE_MARK &&
        folderReserveBytes + blockReserveBytes === 0;
    if (!isUsual) {
        if (reserve.length === 0 || size === reader.size)
            return [];
        throw (0,problem/* notChecked */.lb)('its header has reserved data of a kind that is not supported');
    }
    const start = reserve.readUInt32LE(4);
    const length = reserve.readUInt32LE(8);
    if (length === 0 && size === reader.size)
        return [];
    if (start !== size)
        throw (0,cms_der/* malformed */.Qm)();
    if (length > cms_der/* MOST_SIGNATURE_BYTES */.LK)
        throw (0,cms_der/* oversized */.ad)();
    if (start + length < reader.size)
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)([await reader.read(start, length)], 'cab');
    // The digest leaves out an unused field, the volume's number, and most of the reserve.
    const covered = reader.stream([
        [0, 4],
        [8, 34],
        [56, Math.max(start, 56)],
    ]);
    if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, covered)))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    return signedDigests.map(({ signature }) => signature);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: ./build/core/context.js
var context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __nccwpck_require__(32735);
// EXTERNAL MODULE: ./build/files/names.js
var names = __nccwpck_require__(99172);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __nccwpck_require__(4573);
;// CONCATENATED MODULE: ./build/formats/code-page.js

/** The characters of the bytes 0x80 to 0x9f. Some Node versions decode these as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const ENCODINGS = new Map([
    [932, 'shift_jis'],
    [936, 'gbk'],
    [949, 'euc-kr'],
    [950, 'big5'],
    ...[874, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => [page, `windows-${page}`]),
]);
function decodeWindows1252(bytes) {
    return bytes
        .toString('latin1')
        .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}
/** Text in a Windows code page. Tools on other systems write UTF-8 under the default one. */
function decodeCodePage(bytes, codePage = 0) {
    const encoding = ENCODINGS.get(codePage);
    if (encoding && !(0,external_node_buffer_.isAscii)(bytes))
        return new TextDecoder(encoding).decode(bytes);
    return (0,external_node_buffer_.isUtf8)(bytes) ? bytes.toString() : decodeWindows1252(bytes);
}
/** Text in UTF-16 or UTF-8, as its byte order mark says, without that mark. */
function decodeMarked(bytes) {
    const isUtf16 = bytes.toString('hex', 0, 2) === 'fffe';
    const text = isUtf16 ? bytes.toString('utf16le') : decodeCodePage(bytes);
    return text.replace(/^\uFEFF/, '');
}

// EXTERNAL MODULE: ./build/formats/seven-zip/open.js + 1 modules
var seven_zip_open = __nccwpck_require__(45978);
// EXTERNAL MODULE: ./build/formats/splitter.js
var splitter = __nccwpck_require__(80148);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __nccwpck_require__(38522);
// EXTERNAL MODULE: ./build/core/chunks.js
var chunks = __nccwpck_require__(90802);
;// CONCATENATED MODULE: ./build/formats/cab/cursor.js


const MOST_NAME_BYTES = 1024;
/** Reads many small records in turn, with few calls to the file system. */
class Cursor {
    #content;
    #position;
    #ahead = Buffer.alloc(0);
    constructor(content, position) {
        this.#content = content;
        this.#position = position;
    }
    async take(length) {
        await this.#readAhead(length);
        const taken = this.#ahead.subarray(0, length);
        this.#ahead = this.#ahead.subarray(length);
        this.#position += length;
        return taken;
    }
    /** The bytes before the next zero, which is passed too. */
    async takeName() {
        await this.#readAhead(Math.min(MOST_NAME_BYTES, this.#content.size - this.#position));
        const length = this.#ahead.subarray(0, MOST_NAME_BYTES).indexOf(0);
        if (length === -1)
            throw (0,problem/* broken */.mw)("the cabinet's list of files is damaged");
        return (await this.take(length + 1)).subarray(0, length);
    }
    async #readAhead(length) {
        if (this.#ahead.length >= length)
            return;
        const available = Math.min(chunks/* CHUNK_BYTES */.E, this.#content.size - this.#position);
        this.#ahead = await this.#content.read(this.#position, Math.max(length, available));
    }
}

;// CONCATENATED MODULE: ./build/formats/cab/blocks.js



const STORED = 0;
const MSZIP = 1;
const BLOCK_HEADER_BYTES = 8;
const WINDOW_BYTES = 32 * 1024;
const blocks_damaged = () => (0,problem/* broken */.mw)("the cabinet's data is damaged");
/** The unpacked data of a folder that is stored, or packed by MSZIP. */
async function* readBlocks(cabinet, { start, blockCount, method }, reserveBytes) {
    const cursor = new Cursor(cabinet, start);
    let history = Buffer.alloc(0);
    for (let count = 0; count < blockCount; count++) {
        const header = await cursor.take(BLOCK_HEADER_BYTES + reserveBytes);
        const packed = await cursor.take(header.readUInt16LE(4));
        const stated = header.readInt32LE(0);
        // Zero stands for none, and writers differ in whether it covers a reserve.
        const hasChecksum = stated !== 0 && reserveBytes === 0;
        if (hasChecksum && stated !== (checksumOf(packed) ^ header.readInt32LE(4)))
            throw blocks_damaged();
        const block = method === MSZIP ? inflate(packed, history) : packed;
        if (block.length === 0 || block.length !== header.readUInt16LE(6))
            throw blocks_damaged();
        const recent = block.length < WINDOW_BYTES ? Buffer.concat([history, block]) : block;
        history = recent.subarray(-WINDOW_BYTES);
        yield block;
    }
}
/** Each block is deflated by itself, but may refer to the data before it. */
function inflate(packed, history) {
    if (packed.toString('latin1', 0, 2) !== 'CK')
        throw blocks_damaged();
    try {
        return (0,external_node_zlib_.inflateRawSync)(packed.subarray(2), {
            dictionary: history.length > 0 ? history : undefined,
            maxOutputLength: WINDOW_BYTES,
            chunkSize: WINDOW_BYTES + 1,
        });
    }
    catch {
        throw blocks_damaged();
    }
}
function checksumOf(bytes) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const restBytes = bytes.length % 4;
    const wordsEnd = bytes.length - restBytes;
    let checksum = restBytes > 0 ? bytes.readUIntBE(wordsEnd, restBytes) : 0;
    for (let at = 0; at < wordsEnd; at += 4)
        checksum ^= view.getInt32(at, true);
    return checksum;
}

;// CONCATENATED MODULE: ./build/formats/cab/open.js












const FOLDER_BYTES = 8;
const FILE_BYTES = 16;
/** The files in a cabinet, which may itself be a part of a file. */
async function openCabinet(cabinet, unpacking) {
    const header = await readHeader(cabinet);
    if (header.isOneOfSeveral)
        throw (0,problem/* notChecked */.lb)('its files are spread over several cabinets');
    const folders = await readFolders(cabinet, header);
    if (folders.some(({ method }) => method !== STORED && method !== MSZIP)) {
        return openCopy(cabinet, unpacking);
    }
    const members = await readMembers(cabinet, header, unpacking);
    unpacking.reserve((0,lists/* sum */.c)(members, ({ size }) => size));
    for (const [index, inFolder] of (0,lists/* groupBy */.$)(members, ({ folder }) => String(folder))) {
        const folder = folders[Number(index)];
        if (!folder)
            throw (0,problem/* broken */.mw)("the cabinet's list of files is damaged");
        const data = new splitter/* Splitter */.O(readBlocks(cabinet, folder, header.blockReserveBytes));
        await saveMembers(inFolder, data, unpacking);
    }
    return members.map(({ name, path, size }) => ({ name, path, size }));
}
async function readFolders(cabinet, header) {
    const cursor = new Cursor(cabinet, header.end);
    const folders = [];
    while (folders.length < header.folderCount) {
        const record = await cursor.take(FOLDER_BYTES + header.folderReserveBytes);
        folders.push({
            start: record.readUInt32LE(0),
            blockCount: record.readUInt16LE(4),
            method: record.readUInt16LE(6) & 0xf,
        });
    }
    return folders;
}
async function readMembers(cabinet, header, { scratch }) {
    const cursor = new Cursor(cabinet, header.filesAt);
    const members = [];
    while (members.length < header.fileCount) {
        const record = await cursor.take(FILE_BYTES);
        members.push({
            name: (0,names/* tidyName */.qJ)(decodeCodePage(await cursor.takeName())),
            path: scratch.next(),
            size: record.readUInt32LE(0),
            offset: record.readUInt32LE(4),
            folder: record.readUInt16LE(8),
        });
    }
    return members;
}
async function saveMembers(members, data, unpacking) {
    let last;
    for (const [index, member] of members.toSorted((a, b) => a.offset - b.offset).entries()) {
        await (0,context/* checkpoint */.Fn)(index, unpacking.signal);
        if (member.size === 0) {
            (0,external_node_fs_.writeFileSync)(member.path, '');
        }
        else if (last?.offset === member.offset && last.size === member.size) {
            // WiX stores equal files once.
            (0,external_node_fs_.copyFileSync)(last.path, member.path);
        }
        else {
            const gap = member.offset - (last ? last.offset + last.size : 0);
            if (gap < 0)
                throw (0,problem/* notChecked */.lb)('files in the cabinet overlap');
            // Data that no file has takes as long to unpack, so it counts against the limit too.
            unpacking.reserve(gap);
            await data.skip(gap);
            await data.save(member.size, member.path);
            last = member;
        }
    }
}
/** 7-Zip needs the cabinet as a file of its own. */
async function openCopy(cabinet, unpacking) {
    const copy = unpacking.scratch.next();
    unpacking.reserve(cabinet.size);
    try {
        await new splitter/* Splitter */.O((0,formats_reader/* streamAll */.Uv)(cabinet)).save(cabinet.size, copy);
        return await (0,seven_zip_open/* unpackWithSevenZip */.B5)(copy, 'cab', unpacking);
    }
    finally {
        (0,external_node_fs_.rmSync)(copy, { force: true });
    }
}

;// CONCATENATED MODULE: ./build/formats/cab/index.js



const cab = {
    title: 'a cabinet',
    extensions: /\.cab$/i,
    isZip: false,
    element: 'cab-file',
    directive: 'authenticode-sign',
    // The mark, and version 1.3.
    detect: (probe) => probe.read(0, 4).toString('latin1') === 'MSCF' && probe.read(24, 2).toString('hex') === '0301',
    verify: checkCabinet,
    // A cabinet is nothing but its files, and repacking may change all else.
    isSameContent: async (sent, signed) => (await readHeader(sent)).fileCount === (await readHeader(signed)).fileCount,
    open: openCabinet,
    hasTimestamps: true,
};

;// CONCATENATED MODULE: ./build/formats/catalog/index.js




// A catalog is a CMS message around a list of digests. An unsigned one has no signers.
const TRUST_LIST = '1.3.6.1.4.1.311.10.1';
const SIGNED_DATA_DER = Buffer.from('06092a864886f70d010702', 'hex');
const TRUST_LIST_DER = Buffer.from('06092b0601040182370a01', 'hex');
/** Only the version and the digest algorithms come between the two. */
const HEAD_BYTES = 128;
function isCatalog(probe) {
    const head = probe.read(0, HEAD_BYTES);
    const isCms = head[0] === 0x30 && head.subarray(0, 17).includes(SIGNED_DATA_DER);
    return isCms && head.includes(TRUST_LIST_DER);
}
async function readCatalog(file) {
    if (file.size > cms_der/* MOST_SIGNATURE_BYTES */.LK)
        throw (0,problem/* notChecked */.lb)('it is too large to read');
    const bytes = await file.read(0, file.size);
    const { content, signers } = (0,signed_data/* readSignedData */.f)((0,cms_der/* parse */.qg)(bytes, authenticode/* MOST_PADDING */.S4));
    return { bytes, list: (0,cms_der/* bytesOf */.$$)(content), isSigned: signers.length > 0 };
}
async function checkCatalog(file) {
    const { bytes, list, isSigned } = await readCatalog(file);
    if (!isSigned)
        return [];
    const statements = await (0,authenticode/* readStatements */.bA)([bytes], TRUST_LIST);
    // A nested signature brings its own copy of the list.
    if (!statements.every(({ content }) => list.equals((0,cms_der/* bytesOf */.$$)(content)))) {
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    }
    return statements.map(({ signature }) => signature);
}
const catalog = {
    title: 'a catalog file',
    extensions: /\.cat$/i,
    isZip: false,
    element: 'catalog-file',
    directive: 'authenticode-sign',
    detect: isCatalog,
    verify: checkCatalog,
    isSameContent: async (sent, signed) => (await readCatalog(sent)).list.equals((await readCatalog(signed)).list),
    open: undefined,
    hasTimestamps: true,
};

// EXTERNAL MODULE: ./build/formats/scan.js
var scan = __nccwpck_require__(53942);
// EXTERNAL MODULE: ./build/formats/deb/members.js
var members = __nccwpck_require__(73288);
;// CONCATENATED MODULE: ./build/formats/deb/index.js


const MARK = `${members/* ARCHIVE_MARK */.X}debian-binary`;
/** Names and digests. The times and owners of members mean nothing to dpkg. */
async function listContent(file) {
    const lines = [];
    for (const { name, range } of (await (0,members/* readMembers */.m)(file)).content) {
        lines.push(`${name} ${await (0,scan/* hexDigestOf */.FB)('sha256', file.stream([range]))}`);
    }
    return lines.join('\n');
}
const deb = {
    title: 'a Debian package',
    extensions: /\.deb$/i,
    isZip: false,
    element: 'deb-file',
    directive: 'debsigs-sign signature-type="origin"',
    detect: (probe) => probe.read(0, MARK.length).toString('latin1') === MARK,
    verify: async (file, keys) => (await __nccwpck_require__.e(/* import() */ 695).then(__nccwpck_require__.bind(__nccwpck_require__, 21695))).checkDeb(file, keys),
    isSameContent: async (sent, signed) => (await listContent(sent)) === (await listContent(signed)),
    open: undefined,
    hasTimestamps: false,
};

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(57975);
;// CONCATENATED MODULE: ./build/formats/jar/index.js






/** The attributes that a signer adds. The first two come with a manifest that it has to make. */
const ADDED_BY_SIGNING = /^(manifest-version|created-by|name|.+-digest)$/;
/** What the manifest says that signing does not touch, such as `Main-Class`. */
async function settingsOf(zip) {
    const settings = new Set();
    for (const entry of zip.entries.filter(({ name }) => MANIFEST.test(name))) {
        const { main, sections } = parseManifest(await (0,package_zip/* readPart */.on)(zip, entry));
        for (const [name, { attributes }] of [[null, main], ...sections]) {
            for (const [key, value] of attributes) {
                if (!ADDED_BY_SIGNING.test(key))
                    settings.add(JSON.stringify([name, key, value]));
            }
        }
    }
    return settings;
}
const jar = {
    title: 'a Java archive',
    extensions: PACKAGE_EXTENSIONS.jar,
    isZip: true,
    element: 'jar-file',
    directive: 'jar-sign',
    detect: detectPackage('jar'),
    verify: async (file) => (await (0,package_zip/* withZip */.o7)(file, checkJar)).flatMap(({ signatures }) => signatures),
    isSameContent: async (sent, signed) => (0,external_node_util_.isDeepStrictEqual)(await (0,package_zip/* withZip */.o7)(sent, settingsOf), await (0,package_zip/* withZip */.o7)(signed, settingsOf)),
    open: (0,package_open/* packageOpener */.E)(isJarSignaturePart),
    hasTimestamps: true,
};

;// CONCATENATED MODULE: ./build/formats/format.js
/** A format that signstep knows only by its extension. */
function knownByName(names) {
    return {
        ...names,
        detect: ({ name, isZip }) => isZip === names.isZip && names.extensions.test(name),
        verify: undefined,
        isSameContent: undefined,
        open: undefined,
        hasTimestamps: false,
    };
}

// EXTERNAL MODULE: ./build/formats/json/value.js
var json_value = __nccwpck_require__(3719);
;// CONCATENATED MODULE: ./build/formats/json/index.js





/** A signature of the JSON Signature Format: one signer, several, or a chain of them. */
function isJsf(value) {
    if (!(0,json_value/* isObject */.Gv)(value))
        return false;
    const signers = [value, ...(0,json_value/* objectsIn */.Qv)(value.signers), ...(0,json_value/* objectsIn */.Qv)(value.chain)];
    return signers.some((each) => typeof each.algorithm === 'string' && typeof each.value === 'string');
}
async function showsSignature(file) {
    if (!(await (0,scan/* holdsAny */.Ng)(file, ['"algorithm"'])))
        return false;
    const document = (0,json_value/* parseJson */.qF)(await (0,scan/* readWhole */.oD)(file));
    return (0,json_value/* isObject */.Gv)(document) && isJsf(document.signature);
}
/** Compares values, since signing writes the document anew. */
async function isSameContent(sent, signed) {
    const before = (0,json_value/* parseJson */.qF)(await (0,scan/* readWhole */.oD)(sent));
    if (before === undefined)
        throw (0,problem/* notChecked */.lb)('the file that was sent is not plain JSON');
    const after = (0,json_value/* parseJson */.qF)(await (0,scan/* readWhole */.oD)(signed));
    for (const document of [before, after]) {
        if ((0,json_value/* isObject */.Gv)(document) && isJsf(document.signature))
            delete document.signature;
    }
    try {
        return (0,external_node_util_.isDeepStrictEqual)(before, after);
    }
    catch {
        throw (0,problem/* notChecked */.lb)('it is nested too deeply');
    }
}
const json = {
    ...knownByName({
        title: 'a JSON file',
        extensions: /\.json$/i,
        isZip: false,
        element: 'json-file',
        directive: 'jsf-sign',
    }),
    isSameContent,
    showsSignature,
};

;// CONCATENATED MODULE: ./build/formats/content.js
// Working with parts of a file without holding them in memory.


/** The `pieces` of `whole`, read as if they were a file of their own. */
function partOf(whole, pieces) {
    const placed = [];
    let size = 0;
    for (const piece of pieces) {
        if (piece[1] > whole.size)
            throw (0,problem/* broken */.mw)(formats_reader/* CUT_SHORT */.er);
        placed.push({ offset: size, piece });
        size += piece[1] - piece[0];
    }
    function* locate(ranges) {
        for (const [start, end] of ranges) {
            if (end > size)
                throw (0,problem/* broken */.mw)(formats_reader/* CUT_SHORT */.er);
            for (const { offset, piece } of placed) {
                if (offset >= end)
                    break;
                const from = piece[0] + Math.max(start - offset, 0);
                const to = Math.min(piece[0] + end - offset, piece[1]);
                if (from < to)
                    yield [from, to];
            }
        }
    }
    return {
        size,
        stream: (ranges) => whole.stream(locate(ranges)),
        read(start, length) {
            const ranges = [...locate([[start, start + length]])];
            const [first] = ranges;
            if (first && ranges.length === 1)
                return whole.read(first[0], length);
            return collect(whole.stream(ranges), length);
        },
    };
}
async function collect(chunks, size) {
    const bytes = Buffer.alloc(size);
    let filled = 0;
    for await (const chunk of chunks)
        filled += chunk.copy(bytes, filled);
    return bytes;
}
async function isSameBytes(left, right) {
    return left.size === right.size && areEqual((0,formats_reader/* streamAll */.Uv)(left), (0,formats_reader/* streamAll */.Uv)(right));
}
/** Compares two streams of the same length. */
async function areEqual(left, right) {
    try {
        let theirs = Buffer.alloc(0);
        for await (let ours of left) {
            while (ours.length > 0) {
                if (theirs.length === 0) {
                    const next = await right.next();
                    if (next.done)
                        return false;
                    theirs = next.value;
                }
                const length = Math.min(ours.length, theirs.length);
                if (ours.compare(theirs, 0, length, 0, length) !== 0)
                    return false;
                ours = ours.subarray(length);
                theirs = theirs.subarray(length);
            }
        }
        return true;
    }
    finally {
        await right.return(undefined);
    }
}

;// CONCATENATED MODULE: ./build/formats/msi/sectors.js

const END_OF_CHAIN = 0xfffffffe;
const FREE = 0xff;
const sectors_damaged = () => (0,problem/* broken */.mw)("the installer's structure is damaged");
/** The sectors of a compound file, or of its mini stream, and the table that links them. */
class Sectors {
    /** For each sector, the number of the next, in four bytes. */
    links = Buffer.alloc(0);
    #claimed;
    constructor(count) {
        this.#claimed = new Uint8Array(count);
    }
    /** A sector has one owner. That rules out loops, and more content than the file has bytes. */
    claim(sector) {
        if (this.#claimed[sector] !== 0)
            throw sectors_damaged();
        this.#claimed[sector] = 1;
        return sector;
    }
    get lastClaimed() {
        return this.#claimed.lastIndexOf(1);
    }
    /** Whether the table has all sectors after the last claimed one as free. */
    get isRestFree() {
        const end = this.#claimed.length * 4;
        const rest = this.links.subarray((this.lastClaimed + 1) * 4, end);
        return end <= this.links.length && rest.every((byte) => byte === FREE);
    }
    /** Claims the chain that starts at `first`: `count` sectors of it, or all of them. */
    *claimChain(first, count = Infinity) {
        for (let [sector, taken] = [first, 0]; taken < count; taken++) {
            if (sector === END_OF_CHAIN && count === Infinity)
                return;
            if (sector * 4 + 4 > this.links.length)
                throw sectors_damaged();
            yield this.claim(sector);
            sector = this.links.readUInt32LE(sector * 4);
        }
    }
}

;// CONCATENATED MODULE: ./build/formats/msi/directory.js

const ENTRY_BYTES = 128;
const NO_ENTRY = 0xffffffff;
const [STORAGE, STREAM, ROOT] = [1, 2, 5];
const MOST_DEPTH = 32;
const classIdOf = ({ record }) => record.subarray(80, 96);
/** Reads the directory into a tree. Only files with large sectors have 64-bit sizes. */
function directory_readDirectory(directory, hasWideSizes) {
    const seen = new Set();
    function readEntry(id, depth) {
        const record = directory.subarray(id * ENTRY_BYTES, (id + 1) * ENTRY_BYTES);
        if (record.length < ENTRY_BYTES || seen.has(id) || depth > MOST_DEPTH)
            throw sectors_damaged();
        seen.add(id);
        const [nameBytes, type] = [record.readUInt16LE(64), record.readUInt8(66)];
        const isKnown = id === 0 ? type === ROOT : type === STORAGE || type === STREAM;
        if (!isKnown || nameBytes > 64)
            throw sectors_damaged();
        return {
            name: record.subarray(0, Math.max(nameBytes - 2, 0)),
            record,
            firstSector: record.readUInt32LE(116),
            size: hasWideSizes ? Number(record.readBigUInt64LE(120)) : record.readUInt32LE(120),
            children: type === STREAM ? undefined : readSiblings(record.readUInt32LE(76), depth + 1),
        };
    }
    // Siblings form a binary tree, which some writers make as deep as it is large.
    function readSiblings(firstId, depth) {
        const siblings = [];
        const ids = [firstId];
        for (const id of ids) {
            if (id === NO_ENTRY)
                continue;
            const entry = readEntry(id, depth);
            siblings.push(entry);
            ids.push(entry.record.readUInt32LE(68), entry.record.readUInt32LE(72));
        }
        siblings.sort((a, b) => a.name.compare(b.name));
        if (siblings.some(({ name }, index) => siblings[index + 1]?.name.equals(name)))
            throw sectors_damaged();
        return siblings;
    }
    return readEntry(0, 0);
}

;// CONCATENATED MODULE: ./build/formats/msi/compound-file.js



// A reader for [MS-CFB]. The `cfb` package needs the whole file in memory, and does not tell which
// sectors are in use. This one holds only the tables: 1/128 of the file, or less.
const HEADER_BYTES = 512;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
/** The allocation table of an 8 GB file with small sectors. */
const MOST_TABLE_BYTES = 64 * 1024 ** 2;
async function openCompoundFile(reader) {
    const header = await reader.read(0, HEADER_BYTES);
    const sectorBytes = 2 ** header.readUInt16LE(30);
    const isStandard = (sectorBytes === 512 || sectorBytes === 4096) &&
        2 ** header.readUInt16LE(32) === MINI_SECTOR_BYTES &&
        header.readUInt32LE(56) === MINI_STREAM_CUTOFF;
    if (!isStandard)
        throw sectors_damaged();
    const sectors = new Sectors(Math.ceil(reader.size / sectorBytes) - 1);
    const offsetOf = (sector) => (sector + 1) * sectorBytes;
    async function readTable(chain) {
        const numbers = [...chain];
        const size = numbers.length * sectorBytes;
        if (size > MOST_TABLE_BYTES)
            throw sectors_damaged();
        return collect(reader.stream(toRanges(numbers, offsetOf, sectorBytes, size)), size);
    }
    /** The header lists the first sectors of the allocation table, and a chain lists the rest. */
    async function listTableSectors() {
        const count = header.readUInt32LE(44);
        if (count * sectorBytes > MOST_TABLE_BYTES)
            throw sectors_damaged();
        const numbers = [];
        for (let [list, next] = [header.subarray(76), header.readUInt32LE(68)];;) {
            for (let at = 0; at < list.length && numbers.length < count; at += 4) {
                numbers.push(sectors.claim(list.readUInt32LE(at)));
            }
            if (numbers.length === count)
                return numbers;
            const sector = await reader.read(offsetOf(sectors.claim(next)), sectorBytes);
            [list, next] = [sector.subarray(0, -4), sector.readUInt32LE(sectorBytes - 4)];
        }
    }
    sectors.links = await readTable(await listTableSectors());
    const directory = await readTable(sectors.claimChain(header.readUInt32LE(48)));
    const root = directory_readDirectory(directory, sectorBytes > 512);
    // Short streams lie in the root's own stream, in sectors of 64 bytes.
    const miniStream = [...sectors.claimChain(root.firstSector, Math.ceil(root.size / sectorBytes))];
    const miniSectors = new Sectors(Math.ceil(root.size / MINI_SECTOR_BYTES));
    miniSectors.links = await readTable(sectors.claimChain(header.readUInt32LE(60), header.readUInt32LE(64)));
    const miniOffsetOf = (miniSector) => {
        const at = miniSector * MINI_SECTOR_BYTES;
        const sector = miniStream[Math.floor(at / sectorBytes)];
        if (sector === undefined)
            throw sectors_damaged();
        return offsetOf(sector) + (at % sectorBytes);
    };
    return {
        root,
        contentOf({ firstSector, size }) {
            const [space, locate, unit] = size < MINI_STREAM_CUTOFF
                ? [miniSectors, miniOffsetOf, MINI_SECTOR_BYTES]
                : [sectors, offsetOf, sectorBytes];
            const chain = space.claimChain(firstSector, Math.ceil(size / unit));
            return partOf(reader, [...toRanges(chain, locate, unit, size)]);
        },
        usedBytes: () => offsetOf(sectors.lastClaimed + 1),
        endsInFreeSectors: () => reader.size % sectorBytes === 0 && sectors.isRestFree,
    };
}
/** The first `size` bytes of a chain, with neighbouring sectors joined into one range. */
function* toRanges(chain, offsetOf, sectorBytes, size) {
    let [start, end, left] = [0, 0, size];
    for (const sector of chain) {
        const offset = offsetOf(sector);
        if (offset !== end) {
            if (end > start)
                yield [start, end];
            start = offset;
        }
        end = offset + Math.min(sectorBytes, left);
        left -= sectorBytes;
    }
    if (end > start)
        yield [start, end];
}

;// CONCATENATED MODULE: ./build/formats/msi/streams.js


const SIGNATURE = '\x05DigitalSignature';
/** Holds a digest of the names, sizes and times, which the plain signature leaves out. */
const EXTENDED_SIGNATURE = '\x05MsiDigitalSignatureEx';
/** What the name of a table's stream starts with. */
const TABLE_MARK = '\u4840';
// To fit more into a name, Windows Installer packs one or two of these into one character.
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz._';
const FIRST_PAIR = 0x3800;
const FIRST_SINGLE = 0x4800;
const streams_MOST_TABLE_BYTES = 64 * 1024 ** 2;
/** Every stream by its unpacked name. Those in storages have a path with slashes. */
function streamsOf(file) {
    const streams = new Map();
    const visit = (storage, prefix) => {
        for (const entry of storage.children ?? []) {
            const name = prefix + unpackName(entry.name);
            if (entry.children)
                visit(entry, `${name}/`);
            else if (streams.has(name))
                throw sectors_damaged();
            else
                streams.set(name, file.contentOf(entry));
        }
    };
    visit(file.root, '');
    return streams;
}
function unpackName(name) {
    return name.toString('utf16le').replace(/[\u3800-\u483f]/g, (character) => {
        const code = character.charCodeAt(0);
        if (code >= FIRST_SINGLE)
            return ALPHABET.charAt(code - FIRST_SINGLE);
        const pair = code - FIRST_PAIR;
        return ALPHABET.charAt(pair & 0x3f) + ALPHABET.charAt(pair >> 6);
    });
}
/** The whole of a stream that holds tables or properties. An absent one is empty. */
async function readStream(streams, name) {
    const stream = streams.get(name);
    if (!stream)
        return Buffer.alloc(0);
    if (stream.size > streams_MOST_TABLE_BYTES)
        throw (0,problem/* notChecked */.lb)('its tables are too large to read');
    return stream.read(0, stream.size);
}

;// CONCATENATED MODULE: ./build/formats/msi/check.js








const ZIP_END = 'PK\x05\x06';
const MOST_ZIP_END_BYTES = 22 + 0xffff;
async function checkMsi(reader) {
    const file = await openCompoundFile(reader);
    const entries = file.root.children ?? [];
    const signatureEntry = entries.find(({ name }) => name.toString('utf16le') === SIGNATURE);
    const extendedEntry = entries.find(({ name }) => name.toString('utf16le') === EXTENDED_SIGNATURE);
    if (!signatureEntry)
        return [];
    const readWhole = (entry) => {
        if (entry.children || entry.size > reader.size)
            throw (0,cms_der/* malformed */.Qm)();
        if (entry.size > cms_der/* MOST_SIGNATURE_BYTES */.LK)
            throw (0,cms_der/* oversized */.ad)();
        return file.contentOf(entry).read(0, entry.size);
    };
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)([await readWhole(signatureEntry)], 'other');
    const extended = extendedEntry && (await readWhole(extendedEntry));
    const children = entries.filter((entry) => entry !== signatureEntry && entry !== extendedEntry);
    const root = { ...file.root, children };
    async function* signedContent() {
        if (extended)
            yield extended;
        yield* contentOf(file, root);
    }
    if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, signedContent())))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    if (extended && !(await isMetadataDigest(extended, root))) {
        throw (0,problem/* broken */.mw)("the names, sizes or times of the installer's streams are not what was signed");
    }
    await checkEnd(reader, file);
    return signedDigests.map(({ signature }) => signature);
}
/** Editing an installer can leave free sectors at its end, with whatever they held. */
async function checkEnd(reader, file) {
    const restBytes = reader.size - file.usedBytes();
    if (restBytes < 0)
        throw (0,problem/* broken */.mw)(formats_reader/* CUT_SHORT */.er);
    if (restBytes === 0)
        return;
    const tailBytes = Math.min(restBytes, MOST_ZIP_END_BYTES);
    const tail = await reader.read(reader.size - tailBytes, tailBytes);
    // Java reads a file from its end, and would run a JAR that hides there.
    if (!file.endsInFreeSectors() || tail.includes(ZIP_END)) {
        throw (0,problem/* broken */.mw)('bytes follow the signed content');
    }
}
async function* contentOf(file, storage) {
    for (const entry of storage.children ?? []) {
        yield* entry.children ? contentOf(file, entry) : (0,formats_reader/* streamAll */.Uv)(file.contentOf(entry));
    }
    yield classIdOf(storage);
}
async function isMetadataDigest(expected, root) {
    const names = formats_digests/* DIGEST_NAMES */.A6.filter((name) => formats_digests/* DIGEST_BYTES */.x4[name] === expected.length);
    const digests = await (0,formats_digests/* digestsOf */.nw)(names, metadataOf(root, true));
    return [...digests.values()].some((digest) => digest.equals(expected));
}
function* metadataOf(entry, isRoot = false) {
    const { name, record, children } = entry;
    const size = record.subarray(120, 124);
    const stateBits = record.subarray(96, 100);
    const times = record.subarray(100, 116);
    yield Buffer.concat(isRoot
        ? [classIdOf(entry), stateBits]
        : [name, children ? classIdOf(entry) : size, stateBits, times]);
    for (const child of children ?? [])
        yield* metadataOf(child);
}

;// CONCATENATED MODULE: ./build/formats/msi/classes.js
/** The class IDs, as stored, that tell the kinds of Windows Installer's files apart. */
const CLASSES = {
    package: '84100c0000000000c000000000000046',
    patch: '86100c0000000000c000000000000046',
    transform: '82100c0000000000c000000000000046',
};

;// CONCATENATED MODULE: ./build/formats/msi/database.js
// The tables of an installer. Each is a stream that holds one column after the other, and their
// texts are numbers into one pool of strings.







const IS_TEXT = 0x800;
const IS_NULLABLE = 0x1000;
/** The type of a column whose values are streams of their own. */
const BINARY = 0x900;
const SHORT_NUMBER = 2;
const HAS_WIDE_REFERENCES = 0x80000000;
const MOST_CELLS = 8_000_000;
/** A merge module has this cabinet, and no table that names it. */
const MODULE_CABINET = 'MergeModule.CABinet';
const COLUMNS_OF_COLUMNS = [
    { name: 'Table', type: IS_TEXT },
    { name: 'Number', type: SHORT_NUMBER },
    { name: 'Name', type: IS_TEXT },
    { name: 'Type', type: SHORT_NUMBER },
];
const unreadable = () => (0,problem/* notChecked */.lb)("the installer's tables cannot be read");
async function openDatabase(reader) {
    const file = await openCompoundFile(reader);
    const classId = classIdOf(file.root).toString('hex');
    const streams = streamsOf(file);
    // A transform's streams hold changes to tables, in another form.
    if (classId === CLASSES.transform) {
        return { classId, streams, tableNames: [], rowsOf: () => Promise.resolve([]) };
    }
    const read = (table) => readStream(streams, TABLE_MARK + table);
    const pool = readPool(await read('_StringPool'), await read('_StringData'));
    const allColumns = readRows(await read('_Columns'), COLUMNS_OF_COLUMNS, pool);
    const byTable = (0,lists/* groupBy */.$)(allColumns, (row) => row.Table ?? '');
    return {
        classId,
        streams,
        tableNames: [...byTable.keys()],
        async rowsOf(table) {
            const columns = (byTable.get(table) ?? [])
                .toSorted((a, b) => Number(a.Number) - Number(b.Number))
                .map((row) => ({ name: row.Name ?? '', type: Number(row.Type) }));
            return readRows(await read(table), columns, pool);
        },
    };
}
/** After its code page, the pool has a length and a count of uses for each string in `data`. */
function readPool(pool, data) {
    if (pool.length % 4 !== 0)
        throw unreadable();
    const header = pool.length > 0 ? pool.readUInt32LE(0) : 0;
    const strings = [''];
    let offset = 0;
    for (let at = 4; at < pool.length; at += 4) {
        let length = pool.readUInt16LE(at);
        // The length of a string of 64 KiB or more takes up the next entry.
        if (length === 0 && pool.readUInt16LE(at + 2) !== 0 && at + 4 < pool.length) {
            at += 4;
            length = pool.readUInt32LE(at);
        }
        if (offset + length > data.length)
            throw unreadable();
        strings.push(decodeCodePage(data.subarray(offset, offset + length), header & 0xffff));
        offset += length;
    }
    return { strings, referenceBytes: header & HAS_WIDE_REFERENCES ? 3 : 2 };
}
function readRows(table, columns, pool) {
    if (table.length === 0)
        return [];
    const count = table.length / (0,lists/* sum */.c)(columns, ({ type }) => widthOf(type, pool));
    if (!Number.isInteger(count) || count * columns.length > MOST_CELLS)
        throw unreadable();
    const rows = Array.from({ length: count }, () => ({}));
    let at = 0;
    for (const { name, type } of columns) {
        const width = widthOf(type, pool);
        for (const row of rows) {
            row[name] = database_valueOf(table.readUIntLE(at, width), type, pool);
            at += width;
        }
    }
    return rows;
}
const isBinary = (type) => (type & ~IS_NULLABLE) === BINARY;
function widthOf(type, { referenceBytes }) {
    if (isBinary(type))
        return 2;
    if (type & IS_TEXT)
        return referenceBytes;
    return (type & 0xff) === 4 ? 4 : 2;
}
function database_valueOf(stored, type, pool) {
    if (stored === 0 || isBinary(type))
        return '';
    // Numbers are stored with half their range added, which leaves zero for null.
    if (!(type & IS_TEXT))
        return String(stored - 256 ** widthOf(type, pool) / 2);
    const text = pool.strings[stored];
    if (text === undefined)
        throw unreadable();
    return text;
}
/** The cabinets that the installer's files are in. A `#` marks one that is a stream. */
async function cabinetsOf(database) {
    const media = await database.rowsOf('Media');
    const names = new Set(media.map(({ Cabinet = '' }) => Cabinet));
    names.delete('');
    if (database.streams.has(MODULE_CABINET))
        names.add(`#${MODULE_CABINET}`);
    return [...names];
}

;// CONCATENATED MODULE: ./build/formats/msi/summary.js
// The summary information, which is a property set of [MS-OLEPS].



const SUMMARY = '\x05SummaryInformation';
const SECTION_OFFSET_AT = 44;
const MOST_PROPERTIES = 100;
const CODE_PAGE_ID = 1;
const TEXT_TYPE = 30;
const IDS = { subject: 3, author: 4, template: 7 };
async function readSummary(streams) {
    const bytes = await readStream(streams, SUMMARY);
    const numberAt = (at) => {
        if (at + 4 > bytes.length)
            throw (0,problem/* broken */.mw)("the installer's summary is damaged");
        return bytes.readUInt32LE(at);
    };
    const offsets = new Map();
    if (bytes.length > 0) {
        const section = numberAt(SECTION_OFFSET_AT);
        const count = Math.min(numberAt(section + 4), MOST_PROPERTIES);
        for (let index = 1; index <= count; index++) {
            offsets.set(numberAt(section + index * 8), section + numberAt(section + index * 8 + 4));
        }
    }
    const codePageAt = offsets.get(CODE_PAGE_ID);
    const codePage = codePageAt && numberAt(codePageAt + 4) & 0xffff;
    const textOf = (id) => {
        const at = offsets.get(id);
        if (at === undefined || numberAt(at) !== TEXT_TYPE)
            return '';
        const text = decodeCodePage(bytes.subarray(at + 8, at + 8 + numberAt(at + 4)), codePage);
        return text.split('\0', 1).join('');
    };
    return {
        subject: textOf(IDS.subject),
        author: textOf(IDS.author),
        template: textOf(IDS.template),
    };
}

;// CONCATENATED MODULE: ./build/formats/msi/content.js







/** They describe the cabinets, which are made anew when the files in them are signed. */
const REWRITTEN_TABLES = ['Media', 'MsiFileHash'];
/** What repacking has no cause to change in the File table. */
const KEPT_FILE_COLUMNS = ['File', 'Component_', 'FileName'];
/** Tables, with their streams, that a signer may or may not fill in. */
const SIGNER_TABLES = /^(_Validation|MsiDigitalSignature|MsiDigitalCertificate)(\.|$)/;
/** Whether two installers have the same tables and streams, apart from what signing rewrites. */
async function hasSameMsiContent(sentFile, signedFile) {
    const sent = await openDatabase(sentFile);
    const signed = await openDatabase(signedFile);
    if (sent.classId !== signed.classId)
        return false;
    const streams = await changedStreams(sent, signed);
    if (streams.length === 0)
        return true;
    if (sent.classId === CLASSES.transform)
        return streams.every((name) => name === SUMMARY);
    if (sent.classId === CLASSES.patch)
        throw (0,problem/* notChecked */.lb)('it is a patch whose streams were rewritten');
    if ((await platformOf(sent)) !== (await platformOf(signed)))
        return false;
    const cabinets = [...(await cabinetsOf(sent)), ...(await cabinetsOf(signed))];
    const changed = streams.filter((name) => name !== SUMMARY && !name.startsWith(TABLE_MARK) && !cabinets.includes(`#${name}`));
    // A table's bytes say little, as the strings may have been numbered anew.
    for (const table of new Set([...sent.tableNames, ...signed.tableNames])) {
        if (REWRITTEN_TABLES.includes(table))
            continue;
        if (!(0,external_node_util_.isDeepStrictEqual)(await linesOf(sent, table), await linesOf(signed, table))) {
            changed.push(table);
        }
    }
    if (changed.some((name) => !SIGNER_TABLES.test(name)))
        return false;
    if (changed[0])
        throw (0,problem/* notChecked */.lb)(`${changed[0]} was changed in its database`);
    return true;
}
async function changedStreams(sent, signed) {
    const changed = [];
    for (const name of new Set([...sent.streams.keys(), ...signed.streams.keys()])) {
        if (name === SIGNATURE || name === EXTENDED_SIGNATURE)
            continue;
        const before = sent.streams.get(name);
        const after = signed.streams.get(name);
        if (!before || !after || !(await isSameBytes(before, after)))
            changed.push(name);
    }
    return changed;
}
/** Such as `x64`. It can be all that tells two builds' databases apart. */
async function platformOf({ streams }) {
    const { template } = await readSummary(streams);
    return template.split(';', 1).join('').toLowerCase() || 'intel';
}
/** A table's rows in a form that does not depend on their order. */
async function linesOf(database, table) {
    const columns = table === 'File' ? KEPT_FILE_COLUMNS : undefined;
    return (await database.rowsOf(table)).map((row) => JSON.stringify(row, columns)).sort();
}

// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
;// CONCATENATED MODULE: ./build/formats/msi/open.js






const open_MOST_DEPTH = 128;
/** The files that an installer installs, under the paths that `msiextract` gives them. */
async function openMsi(reader, unpacking) {
    const database = await openDatabase(reader);
    if (database.classId === CLASSES.patch)
        throw (0,problem/* notChecked */.lb)('patches are not opened');
    const cabinets = await cabinetsOf(database);
    const outside = cabinets.filter((name) => !name.startsWith('#'));
    if (outside.length > 0)
        throw (0,problem/* notChecked */.lb)(`its files are outside it, in ${(0,core_text/* listNames */.Zv)(outside, 3)}`);
    const files = [];
    for (const name of cabinets) {
        const cabinet = database.streams.get(name.slice(1));
        if (!cabinet)
            throw (0,problem/* broken */.mw)(`its cabinet ${name.slice(1)} is missing`);
        for (const file of await openCabinet(cabinet, unpacking))
            files.push(file);
    }
    // In a cabinet, a file is named by its key in the File table.
    const paths = await pathsByKey(database);
    const keys = new Set(files.map(({ name }) => name));
    const absent = [...paths].filter(([key]) => !keys.has(key)).map(([, path]) => path);
    if (absent.length > 0)
        throw (0,problem/* notChecked */.lb)(`it does not itself hold ${(0,core_text/* listNames */.Zv)(absent, 3)}`);
    return files
        .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
        .map((file) => ({ ...file, name: paths.get(file.name) ?? file.name }));
}
async function pathsByKey(database) {
    const byKey = async (table) => new Map((await database.rowsOf(table)).map((row) => [row[table], row]));
    const directories = await byKey('Directory');
    const components = await byKey('Component');
    const paths = new Map();
    for (const { File = '', Component_, FileName = '' } of await database.rowsOf('File')) {
        const segments = [longName(FileName)];
        let directory = directories.get(components.get(Component_)?.Directory_);
        while (directory) {
            if (segments.length > open_MOST_DEPTH)
                throw (0,problem/* broken */.mw)("the installer's directories form a loop");
            segments.unshift(directoryName(directory));
            const parent = directories.get(directory.Directory_Parent);
            directory = parent === directory ? undefined : parent;
        }
        paths.set(File, (0,names/* tidyName */.qJ)(segments.join('/')));
    }
    return paths;
}
/** `DefaultDir` is the name after installing, and may have the name on the media after a colon. */
function directoryName({ Directory, DefaultDir = '' }) {
    if (Directory === 'ProgramFilesFolder')
        return 'Program Files';
    const name = longName(DefaultDir.split(':', 1).join(''));
    return name === 'SourceDir' || name === '' ? '.' : name;
}
/** Names are written `SHORT~1|The long name`, or alone. */
function longName(names) {
    return names.slice(names.indexOf('|') + 1);
}

;// CONCATENATED MODULE: ./build/formats/msi/index.js







const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const EXTENSIONS = /\.ms[ipmt]$/i;
function isInstaller(probe) {
    const head = probe.read(0, 64);
    if (head.length < 64 || head.toString('hex', 0, 8) !== COMPOUND_FILE)
        return false;
    if (probe.isPartial && EXTENSIONS.test(probe.name))
        return true;
    const sectorShift = head.readUInt16LE(30);
    if (sectorShift !== 9 && sectorShift !== 12)
        return false;
    const rootEntry = (head.readUInt32LE(48) + 1) * 2 ** sectorShift;
    return Object.values(CLASSES).includes(probe.read(rootEntry + 80, 16).toString('hex'));
}
async function readMetadata(file) {
    const { subject, author } = await readSummary(streamsOf(await openCompoundFile(file)));
    return { subject, author };
}
const msi = {
    title: 'an MSI package',
    extensions: EXTENSIONS,
    isZip: false,
    element: 'msi-file',
    directive: 'authenticode-sign',
    detect: isInstaller,
    verify: checkMsi,
    isSameContent: hasSameMsiContent,
    open: openMsi,
    hasTimestamps: true,
    metadata: readMetadata,
};

// EXTERNAL MODULE: ./build/files/zip/reader.js
var reader = __nccwpck_require__(27605);
;// CONCATENATED MODULE: ./build/formats/package/before-signing.js



/** The lengths that a data descriptor can have, and none. */
const DESCRIPTOR_BYTES = [0, 12, 16, 20, 24];
/**
 * A zip as it was before the entry with its signature was added, which is what MSIX and NuGet
 * sign: where the other entries lie, and the directory with its end records.
 */
async function beforeSigning(zip, signature) {
    const { start, records, zip64End, endRecord, isPadded } = await readDirectory(zip);
    const cutStart = signature.headerOffset;
    const cutEnd = zip.entries
        .filter(({ headerOffset }) => headerOffset > cutStart)
        .reduce((nearest, { headerOffset }) => Math.min(nearest, headerOffset), start);
    const slack = cutEnd - (0,reader/* dataStart */.f0)(zip.file, signature) - signature.packedSize;
    if (isPadded || !DESCRIPTOR_BYTES.includes(slack))
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    const cutBytes = cutEnd - cutStart;
    let recordBytes = 0;
    const kept = [];
    for (const { entry, bytes } of records) {
        if (entry === signature)
            recordBytes = bytes.length;
        else
            kept.push(bytes);
        if (entry.headerOffset > cutStart)
            lower(bytes, 42, 4, cutBytes);
    }
    // The two counts of entries, the directory's size and its offset.
    lower(endRecord, 8, 2, 1);
    lower(endRecord, 10, 2, 1);
    lower(endRecord, 12, 4, recordBytes);
    lower(endRecord, 16, 4, cutBytes);
    if (zip64End.length > 0) {
        lower(zip64End, 24, 6, 1);
        lower(zip64End, 32, 6, 1);
        lower(zip64End, 40, 6, recordBytes);
        lower(zip64End, 48, 6, cutBytes);
        lower(zip64End, zip64End.length - LOCATOR_BYTES + 8, 6, cutBytes + recordBytes);
    }
    return {
        entries: [
            [0, cutStart],
            [cutEnd, start],
        ],
        directory: Buffer.concat([...kept, zip64End, endRecord]),
    };
}
/** Lowers a number in a record. All ones stand for "see the zip64 record", and zero for "unused". */
function lower(record, at, width, amount) {
    const value = record.readUIntLE(at, width);
    if (value === 0 || value === 256 ** width - 1)
        return;
    if (value < amount)
        throw (0,problem/* broken */.mw)("the zip's directory is damaged");
    record.writeUIntLE(value - amount, at, width);
}

;// CONCATENATED MODULE: ./build/formats/msix/check.js







const check_SIGNATURE = 'AppxSignature.p7x';
const MARK_BYTES = 4;
const ENTRIES_TAG = 'AXPC';
const DIRECTORY_TAG = 'AXCD';
/** The parts that have a digest of their own, by its tag. */
const PARTS = new Map([
    ['AXCT', CONTENT_TYPES],
    ['AXBM', BLOCK_MAP],
    ['AXCI', 'AppxMetadata/CodeIntegrity.cat'],
]);
/** The parts that signing adds, or that are made anew when inner files are signed. */
const GENERATED_PARTS = [check_SIGNATURE, ...PARTS.values()];
async function checkMsix(zip) {
    const entry = (0,package_zip/* findEntry */.w4)(zip, check_SIGNATURE);
    if (!entry)
        return [];
    (0,package_zip/* refuseDuplicates */.B7)(zip);
    const blob = await (0,package_zip/* readPart */.on)(zip, entry);
    if (blob.toString('latin1', 0, MARK_BYTES) !== 'PKCX')
        throw (0,cms_der/* malformed */.Qm)();
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)([blob.subarray(MARK_BYTES)], 'other');
    const { entries, directory } = await beforeSigning(zip, entry);
    const names = signedDigests.map(({ digest }) => digest.name);
    const entriesDigests = await (0,formats_digests/* digestsOf */.nw)(names, zip.reader.stream(entries));
    for (const { digest } of signedDigests) {
        const expected = splitDigests(digest.value, digest.name);
        const actual = new Map([
            [ENTRIES_TAG, entriesDigests.get(digest.name)],
            [DIRECTORY_TAG, (0,formats_digests/* digestOf */.ol)(digest.name, directory)],
        ]);
        for (const [tag, name] of PARTS) {
            const part = (0,package_zip/* findEntry */.w4)(zip, name);
            if (part)
                actual.set(tag, await (0,package_zip/* digestOfPart */.lM)(zip, part, digest.name));
        }
        const fits = [...expected].every(([tag, value]) => actual.get(tag)?.equals(value));
        if (!fits || expected.size !== actual.size)
            throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    }
    return signedDigests.map(({ signature }) => signature);
}
/** In place of one digest, the signature has several, each after a tag of four letters. */
function splitDigests(value, name) {
    if (value.toString('latin1', 0, MARK_BYTES) !== 'APPX') {
        throw (0,problem/* broken */.mw)('the signature is for another kind of file');
    }
    const digests = new Map();
    const rowBytes = MARK_BYTES + formats_digests/* DIGEST_BYTES */.x4[name];
    for (let at = MARK_BYTES; at < value.length; at += rowBytes) {
        const tag = value.toString('latin1', at, at + MARK_BYTES);
        if (tag !== ENTRIES_TAG && tag !== DIRECTORY_TAG && !PARTS.has(tag)) {
            throw (0,problem/* notChecked */.lb)('its signature has a kind of digest that is not supported');
        }
        digests.set(tag, value.subarray(at + MARK_BYTES, at + rowBytes));
    }
    return digests;
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
;// CONCATENATED MODULE: ./build/formats/manifest-xml.js



const MOST_XML_BYTES = 8 * 1024 ** 2;
/** All elements of a package's XML manifest in their order, the root first. */
async function elementsOf(manifest) {
    if (manifest.length > MOST_XML_BYTES)
        throw (0,problem/* notChecked */.lb)('its manifest is too large to read');
    // Most runs never need the XML parser, so they do not load it.
    const { parseXml } = await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(66)]).then(__nccwpck_require__.bind(__nccwpck_require__, 20066));
    try {
        const root = parseXml(decodeMarked(manifest));
        return [root, ...root.getElementsByTagName('*')];
    }
    catch (error) {
        throw (0,problem/* broken */.mw)(`its manifest is not XML (${(0,errors/* messageOf */.bD)(error)})`);
    }
}

;// CONCATENATED MODULE: ./build/formats/msix/manifest.js



/** What changes in a bundle's manifest when the packages in it are signed. */
const PLACEMENT = ['Offset', 'Size'];
async function readManifest(zip, name) {
    const entry = (0,package_zip/* findEntry */.w4)(zip, name);
    return entry ? elementsOf(await (0,package_zip/* readPart */.on)(zip, entry)) : [];
}
async function readPublisher(zip) {
    const name = (0,package_zip/* findEntry */.w4)(zip, BUNDLE_MANIFEST) ? BUNDLE_MANIFEST : APPX_MANIFEST;
    const identity = (await readManifest(zip, name)).find((each) => each.localName === 'Identity');
    const publisher = identity?.getAttribute('Publisher');
    return publisher ? { publisher } : {};
}
/** A line for each element of a bundle's manifest, whatever its layout. Other packages have none. */
async function describeBundle(zip) {
    return (await readManifest(zip, BUNDLE_MANIFEST)).map((element) => {
        const attributes = [...element.attributes]
            .filter(({ name }) => !PLACEMENT.includes(name) && !/^(xmlns|IgnorableNamespaces)/.test(name))
            .map(({ localName, value }) => JSON.stringify([localName, value]));
        return [element.localName, ...attributes.sort()].join(' ');
    });
}

;// CONCATENATED MODULE: ./build/formats/msix/index.js






const msix = {
    title: 'an MSIX package',
    extensions: PACKAGE_EXTENSIONS.msix,
    isZip: true,
    element: 'msix-file',
    directive: 'authenticode-sign',
    detect: detectPackage('msix'),
    verify: (file) => (0,package_zip/* withZip */.o7)(file, checkMsix),
    isSameContent: async (sent, signed) => (0,external_node_util_.isDeepStrictEqual)(await (0,package_zip/* withZip */.o7)(sent, describeBundle), await (0,package_zip/* withZip */.o7)(signed, describeBundle)),
    open: (0,package_open/* packageOpener */.E)((name) => name === BUNDLE_MANIFEST || GENERATED_PARTS.includes(name), {
        hasEncodedNames: true,
    }),
    hasTimestamps: true,
    metadata: (file) => (0,package_zip/* withZip */.o7)(file, readPublisher),
};
const appx = {
    ...msix,
    title: 'an APPX package',
    extensions: PACKAGE_EXTENSIONS.appx,
    element: 'appx-file',
    detect: detectPackage('appx'),
};

;// CONCATENATED MODULE: ./build/formats/nuget/check.js









const COUNTERSIGNATURE = '1.2.840.113549.1.9.6';
/** The author's or the repository's signature, and then a repository's countersignature. */
async function checkNuget(zip) {
    const entry = (0,package_zip/* findEntry */.w4)(zip, NUGET_SIGNATURE);
    if (!entry)
        return [];
    (0,package_zip/* refuseDuplicates */.B7)(zip);
    const data = (0,signed_data/* readSignedData */.f)((0,cms_der/* parse */.qg)(await (0,package_zip/* readPart */.on)(zip, entry)));
    const statement = (0,cms_der/* contentOf */.$E)(data.content);
    const signer = (0,cms_der/* only */.j6)(data.signers);
    // Authenticode has timestamps in this attribute. Here it must not be taken for one.
    const unsigned = new Map(signer.unsigned);
    unsigned.delete(COUNTERSIGNATURE);
    const signatures = [await (0,formats_signer/* signatureOf */.y)({ ...signer, unsigned }, data, statement)];
    for (const element of signer.unsigned.get(COUNTERSIGNATURE) ?? []) {
        if (signatures.length === authenticode/* MOST_SIGNATURES */.wl)
            throw (0,problem/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
        const envelope = { certificates: data.certificates };
        signatures.push(await (0,formats_signer/* signatureOf */.y)((0,signed_data/* readSignerInfo */.z)(element), envelope, signer.signature));
    }
    const { name, value } = readStatement(statement.toString());
    const { entries, directory } = await beforeSigning(zip, entry);
    async function* signedContent() {
        yield* zip.reader.stream(entries);
        yield directory;
    }
    const actual = await (0,formats_digests/* digestsOf */.nw)([name], signedContent());
    if (!actual.get(name)?.equals(value))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    return signatures.map((signature) => ({ ...signature, digest: name }));
}
/** What is signed is a text: `Version:1`, and then `<OID>-Hash:<Base64>`. */
function readStatement(text) {
    if (!/^Version:1\r?\n/.test(text))
        throw (0,problem/* notChecked */.lb)("its signature's version is not supported");
    const [, oid, hash] = /^([\d.]+)-Hash:(\S+)\r?$/m.exec(text) ?? [];
    if (!oid || !hash)
        throw (0,cms_der/* malformed */.Qm)();
    return { name: (0,formats_digests/* digestNamed */.i7)(oid), value: Buffer.from(hash, 'base64') };
}

;// CONCATENATED MODULE: ./build/formats/nuget/index.js






const PACKAGING = /^(_rels\/\.rels|package\/services\/metadata\/core-properties\/[^/]+\.psmdcp)$/;
/** NuGet installs none of these parts. Whether repacking rewrites them is not known. */
const isPackaging = (name) => name === CONTENT_TYPES || PACKAGING.test(name);
async function packagingOf(zip) {
    const digests = new Map();
    for (const entry of zip.entries.filter(({ name }) => isPackaging(name))) {
        digests.set(entry.name, await (0,package_zip/* digestOfPart */.lM)(zip, entry, 'sha256'));
    }
    return digests;
}
async function hasSamePackaging(sent, signed) {
    if ((0,external_node_util_.isDeepStrictEqual)(await (0,package_zip/* withZip */.o7)(sent, packagingOf), await (0,package_zip/* withZip */.o7)(signed, packagingOf))) {
        return true;
    }
    throw (0,problem/* notChecked */.lb)('its content types, relationships or core properties were rewritten');
}
const nuget = {
    title: 'a NuGet package',
    extensions: PACKAGE_EXTENSIONS.nuget,
    isZip: true,
    element: 'nupkg-file',
    directive: 'nuget-sign',
    detect: detectPackage('nuget'),
    verify: (file) => (0,package_zip/* withZip */.o7)(file, checkNuget),
    isSameContent: hasSamePackaging,
    open: (0,package_open/* packageOpener */.E)((name) => name === NUGET_SIGNATURE || isPackaging(name), {
        hasEncodedNames: true,
    }),
    hasTimestamps: true,
};

;// CONCATENATED MODULE: ./build/formats/oci/index.js

const BLOCK_BYTES = 512;
/** Enough to pass a root folder and the headers that some archivers put before each entry. */
const MOST_ENTRIES = 8;
const LAYOUT_ENTRY = /^(\.\/)?(oci-layout\0|blobs\/sha\d+\/)/;
const SIGNATURE_TYPES = [
    'application/vnd.cncf.notary.signature',
    'application/vnd.dev.cosign.',
    'application/vnd.dev.sigstore.bundle',
].map((type) => Buffer.from(type));
/** Whether it is a tar archive with one of an image layout's own files among its first entries. */
function isImageLayout(probe) {
    let position = 0;
    for (let count = 0; count < MOST_ENTRIES; count++) {
        const header = probe.read(position, BLOCK_BYTES).toString('latin1');
        if (!header.startsWith('ustar', 257))
            return false;
        if (LAYOUT_ENTRY.test(header))
            return true;
        const size = Number.parseInt(header.slice(124, 136), 8);
        if (!(size >= 0))
            return false;
        position += BLOCK_BYTES * (1 + Math.ceil(size / BLOCK_BYTES));
    }
    return false;
}
const oci = {
    title: 'a container image',
    extensions: /\.tar$/i,
    isZip: false,
    element: 'oci-image-layout-archive-file',
    directive: 'cosign-sign tag="latest"',
    detect: isImageLayout,
    verify: undefined,
    isSameContent: undefined,
    open: undefined,
    hasTimestamps: false,
    showsSignature: (file) => (0,scan/* holdsAny */.Ng)(file, SIGNATURE_TYPES),
};

;// CONCATENATED MODULE: ./build/formats/office/binary.js


const binary_EXTENSIONS = /\.(xl[ast]|pot|pp[ast]|mp[pt]|pub|vdw|vs[dst]|do[ct]|wiz)$/i;
/** The other programs keep their macros packed inside a stream, where they cannot be seen. */
const WORD_OR_EXCEL = /\.(xl[ast]|do[ct]|wiz)$/i;
const binary_COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const MACRO_STREAM = Buffer.from('_VBA_PROJECT', 'utf16le');
/** The OID of Authenticode's content. Each program keeps the signature in another place. */
const INDIRECT_DATA = Buffer.from('060a2b060104018237020104', 'hex');
/** A directory record never lies across two chunks, whose size is a multiple of its own. */
function hasMacros(probe) {
    for (let start = 0;; start += chunks/* CHUNK_BYTES */.E) {
        const chunk = probe.read(start, chunks/* CHUNK_BYTES */.E);
        if (chunk.includes(MACRO_STREAM))
            return true;
        if (chunk.length < chunks/* CHUNK_BYTES */.E)
            return false;
    }
}
const officeBinary = {
    title: 'a binary Office document',
    extensions: binary_EXTENSIONS,
    isZip: false,
    element: 'office-binary-file',
    directive: 'office-macro-sign',
    detect(probe) {
        if (!binary_EXTENSIONS.test(probe.name))
            return false;
        if (probe.read(0, 8).toString('hex') !== binary_COMPOUND_FILE)
            return false;
        return !WORD_OR_EXCEL.test(probe.name) || hasMacros(probe);
    },
    verify: undefined,
    isSameContent: undefined,
    open: undefined,
    hasTimestamps: true,
    showsSignature: (file) => (0,scan/* holdsAny */.Ng)(file, [INDIRECT_DATA]),
};

// EXTERNAL MODULE: ./build/files/zip/listing.js
var listing = __nccwpck_require__(50624);
;// CONCATENATED MODULE: ./build/formats/office/oxml.js

const oxml_EXTENSIONS = /\.(xl(am|sb|sm|tm)|(pot|ppa|pps|ppt|vsd|vss|vst|doc|dot)m)$/i;
const MACROS = ['word', 'xl', 'ppt', 'visio'].map((folder) => `${folder}/vbaProject.bin`);
const oxml_SIGNATURE = /^\w+\/vbaProjectSignature\w*\.bin$/i;
/** Only its macros are signed, so a document without any is not of this format. */
const officeOxml = {
    title: 'an Office document with macros',
    extensions: oxml_EXTENSIONS,
    isZip: true,
    element: 'office-oxml-file',
    directive: 'office-macro-sign',
    detect({ name, isZip, entryNames }) {
        if (!entryNames)
            return isZip && oxml_EXTENSIONS.test(name);
        return entryNames.has('[Content_Types].xml') && MACROS.some((part) => entryNames.has(part));
    },
    verify: undefined,
    isSameContent: undefined,
    open: undefined,
    hasTimestamps: true,
    showsSignature: async (file) => (await (0,listing/* listZip */.o)(file)).some(({ name }) => oxml_SIGNATURE.test(name)),
};

// EXTERNAL MODULE: ./build/formats/opc/names.js
var opc_names = __nccwpck_require__(81244);
;// CONCATENATED MODULE: ./build/formats/opc/index.js




const opc_EXTENSIONS = /\.(vsix|hlkx|hckx|o?xps)$/i;
/** Office documents and many other files are OPC packages that nobody expects to be signed. */
function isOpc({ name, isZip, entryNames }) {
    if (isZip && opc_EXTENSIONS.test(name))
        return true;
    if (!entryNames?.has('[Content_Types].xml'))
        return false;
    return (entryNames.has('extension.vsixmanifest') || [...entryNames].map(opc_names/* partName */.pn).some(opc_names/* isSignaturePart */.wT));
}
async function opc_open(file, unpacking) {
    const entries = (await (0,listing/* listZip */.o)(file)).filter(({ name }) => !(0,opc_names/* isWrittenBySigning */.me)((0,opc_names/* partName */.pn)(name)));
    const limitBytes = (0,lists/* sum */.c)(entries, ({ size }) => size);
    unpacking.reserve(limitBytes);
    return (0,reader/* unpackZip */.Yg)(file, entries, { ...unpacking, limitBytes });
}
const opc = {
    title: 'an OPC package',
    extensions: opc_EXTENSIONS,
    isZip: true,
    element: 'opc-file',
    directive: 'opc-sign',
    detect: isOpc,
    verify: async (file, keys) => (await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(561), __nccwpck_require__.e(576)]).then(__nccwpck_require__.bind(__nccwpck_require__, 60576))).checkOpc(file, keys),
    isSameContent: async (sent, signed) => (await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(561), __nccwpck_require__.e(331)]).then(__nccwpck_require__.bind(__nccwpck_require__, 62331))).isSamePackage(sent, signed),
    open: opc_open,
    hasTimestamps: true,
};

;// CONCATENATED MODULE: ./build/formats/pe/layout.js

const FILE_HEADER_BYTES = 24;
const SECTION_BYTES = 40;
/** Where the data directories start in the optional header, by its magic: PE32 and PE32+. */
const DIRECTORIES_AT = new Map([
    [0x10b, 96],
    [0x20b, 112],
]);
const RESOURCE_DIRECTORY = 2;
const CERTIFICATE_DIRECTORY = 4;
async function readLayout(reader) {
    const dosHeader = await reader.read(0, 64);
    const fileHeaderAt = dosHeader.readUInt32LE(60);
    const fileHeader = await reader.read(fileHeaderAt, FILE_HEADER_BYTES + 2);
    const directoriesAt = DIRECTORIES_AT.get(fileHeader.readUInt16LE(FILE_HEADER_BYTES));
    const marks = dosHeader.toString('latin1', 0, 2) + fileHeader.toString('latin1', 0, 4);
    if (marks !== 'MZPE\0\0' || !directoriesAt)
        throw (0,problem/* broken */.mw)('the PE header is malformed');
    const optionalAt = fileHeaderAt + FILE_HEADER_BYTES;
    const entryAt = directoriesAt + CERTIFICATE_DIRECTORY * 8;
    const optional = await reader.read(optionalAt, entryAt + 8);
    const directoryCount = optional.readUInt32LE(directoriesAt - 4);
    const hasEntry = directoryCount > CERTIFICATE_DIRECTORY;
    const resourcesAddress = optional.readUInt32LE(directoriesAt + RESOURCE_DIRECTORY * 8);
    const tableAt = optional.readUInt32LE(entryAt);
    const tableBytes = hasEntry ? optional.readUInt32LE(entryAt + 4) : 0;
    const sectionsAt = optionalAt + fileHeader.readUInt16LE(20);
    const checksum = [optionalAt + 64, optionalAt + 68];
    const entry = [optionalAt + entryAt, optionalAt + entryAt + 8];
    if (tableBytes > 0 && tableAt < entry[1])
        throw (0,problem/* broken */.mw)('the signature overlaps the PE header');
    return {
        unsignedFields: hasEntry ? [checksum, entry] : [checksum],
        certificateTable: tableBytes > 0 ? [tableAt, tableAt + tableBytes] : undefined,
        headersEnd: optional.readUInt32LE(60),
        sectionAlignment: optional.readUInt32LE(32),
        sectionTable: [sectionsAt, sectionsAt + fileHeader.readUInt16LE(6) * SECTION_BYTES],
        resourcesAddress: directoryCount > RESOURCE_DIRECTORY ? resourcesAddress : 0,
    };
}
/** The ranges that a signature covers, from the start of the file up to `end`. */
function coveredRanges({ unsignedFields }, end) {
    const starts = [0, ...unsignedFields.map(([, fieldEnd]) => fieldEnd)];
    return starts.map((start, index) => {
        const stop = Math.min(unsignedFields[index]?.[0] ?? end, end);
        return [Math.min(start, stop), stop];
    });
}
/** The sections that have data in the file. */
async function readSections(reader, layout) {
    const [start, end] = layout.sectionTable;
    const table = await reader.read(start, end - start);
    const sections = [];
    for (let at = 0; at < table.length; at += SECTION_BYTES) {
        const length = table.readUInt32LE(at + 16);
        const offset = table.readUInt32LE(at + 20);
        if (length === 0)
            continue;
        sections.push({
            name: table.toString('latin1', at, at + 8).replace(/\0+$/, ''),
            address: table.readUInt32LE(at + 12),
            range: [offset, offset + length],
        });
    }
    return sections;
}

// EXTERNAL MODULE: ./build/formats/cms/values.js
var cms_values = __nccwpck_require__(87287);
;// CONCATENATED MODULE: ./build/formats/pe/page-hashes.js







const PAGE_HASHES_CLASS = 'a6b586d5b4a12466ae05a217da8e60d6';
const DIGEST_BY_VERSION = new Map([
    ['1.3.6.1.4.1.311.2.3.1', 'sha1'],
    ['1.3.6.1.4.1.311.2.3.2', 'sha256'],
]);
const MEMORY_PAGE_BYTES = 4096;
/** Bounds the zeros that a small file can have us hash. */
const MOST_PADDING_BYTES = 256 * 1024 ** 2;
/** Checks the page hashes in a signature's description of the file, if it has any. */
async function checkPageHashes(reader, layout, description) {
    const table = findTable(description);
    if (!table)
        return;
    const sections = (await readSections(reader, layout)).map(({ range }) => range);
    const sectionBytes = (0,lists/* sum */.c)(sections, ([start, end]) => end - start);
    // Windows hashes pages of memory. osslsigncode takes the section alignment for their size.
    for (const pageBytes of new Set([MEMORY_PAGE_BYTES, layout.sectionAlignment])) {
        const isPlausible = pageBytes >= 512 &&
            pageBytes * (sections.length + 1) <= MOST_PADDING_BYTES &&
            sectionBytes <= reader.size;
        if (isPlausible && (await fits(table, reader, layout, sections, pageBytes)))
            return;
    }
    throw (0,problem/* broken */.mw)('the page hashes do not fit the content');
}
function findTable(description) {
    if (!description)
        return undefined;
    const link = (0,cms_der/* childrenOf */.LU)(description).find((field) => field.tag === cms_der/* TAG */.Dk.field0);
    const [moniker] = link ? (0,cms_der/* childrenOf */.LU)(link, cms_der/* TAG */.Dk.field0) : [];
    if (moniker?.tag !== cms_der/* TAG */.Dk.field1)
        return undefined;
    const [classId, serialized] = (0,cms_der/* childrenOf */.LU)(moniker, cms_der/* TAG */.Dk.field1);
    if ((0,cms_der/* contentOf */.$E)(classId).toString('hex') !== PAGE_HASHES_CLASS)
        return undefined;
    const [version, values] = (0,cms_der/* childrenOf */.LU)((0,cms_der/* only */.j6)((0,cms_der/* childrenOf */.LU)((0,cms_der/* parse */.qg)((0,cms_der/* contentOf */.$E)(serialized)), cms_der/* TAG */.Dk.set)));
    const digest = DIGEST_BY_VERSION.get((0,cms_values/* oidOf */._f)(version));
    if (!digest)
        throw (0,problem/* notChecked */.lb)('its kind of page hashes is not supported');
    return { digest, rows: (0,cms_der/* contentOf */.$E)((0,cms_der/* only */.j6)((0,cms_der/* childrenOf */.LU)(values, cms_der/* TAG */.Dk.set))) };
}
async function fits({ digest, rows }, reader, layout, sections, pageBytes) {
    const rowBytes = 4 + formats_digests/* DIGEST_BYTES */.x4[digest];
    const pages = (0,lists/* sum */.c)(sections, ([start, end]) => Math.ceil((end - start) / pageBytes));
    if (rows.length !== (pages + 2) * rowBytes)
        return false;
    const zeros = Buffer.alloc(pageBytes);
    let hash = (0,external_node_crypto_.createHash)(digest);
    let rowAt = 0;
    const closePage = (start, length) => {
        const actual = hash.update(zeros.subarray(length)).digest();
        const row = rows.subarray(rowAt, (rowAt += rowBytes));
        hash = (0,external_node_crypto_.createHash)(digest);
        return row.readUInt32LE(0) === start && actual.equals(row.subarray(4));
    };
    for await (const chunk of reader.stream(coveredRanges(layout, layout.headersEnd))) {
        hash.update(chunk);
    }
    if (!closePage(0, layout.headersEnd))
        return false;
    for (const [start, end] of sections) {
        let [pageStart, filled] = [start, 0];
        for await (const chunk of reader.stream([[start, end]])) {
            for (let at = 0; at < chunk.length;) {
                const piece = chunk.subarray(at, at + pageBytes - filled);
                hash.update(piece);
                at += piece.length;
                filled += piece.length;
                if (filled < pageBytes && pageStart + filled < end)
                    continue;
                if (!closePage(pageStart, filled))
                    return false;
                [pageStart, filled] = [pageStart + pageBytes, 0];
            }
        }
    }
    return true;
}

;// CONCATENATED MODULE: ./build/formats/pe/check.js






const ENTRY_HEADER_BYTES = 8;
const ENTRY_REVISIONS = [0x100, 0x200];
const SIGNED_DATA_ENTRY = 2;
async function checkPe(reader) {
    const layout = await readLayout(reader);
    if (!layout.certificateTable)
        return [];
    const [start, end] = layout.certificateTable;
    if (end !== reader.size)
        throw (0,problem/* broken */.mw)(await whyMisplaced(reader, layout, start, end));
    if (end - start > cms_der/* MOST_SIGNATURE_BYTES */.LK)
        throw (0,cms_der/* oversized */.ad)();
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)(splitTable(await reader.read(start, end - start)), 'pe');
    if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, reader.stream(coveredRanges(layout, start))))) {
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    }
    for (const { description } of signedDigests)
        await checkPageHashes(reader, layout, description);
    return signedDigests.map(({ signature }) => signature);
}
/** What was done to a signed program whose signature no longer ends where the file does. */
async function whyMisplaced(reader, layout, start, end) {
    if (end < reader.size)
        return `${problem/* BYTES_FOLLOW */.YJ}, as data was appended after signing`;
    const sections = await readSections(reader, layout);
    const isProgramWhole = sections.every(({ range }) => range[1] <= reader.size);
    if (start < reader.size || !isProgramWhole)
        return `${formats_reader/* CUT_SHORT */.er}, as its end was lost after signing`;
    return 'its header points to a signature that is gone, as it was stripped or rewritten after signing';
}
/** No digest covers the table, so it may hold nothing but signatures and their alignment. */
function splitTable(table) {
    const blobs = [];
    for (let rest = table; rest.length > 0;) {
        const isSignature = rest.length > ENTRY_HEADER_BYTES &&
            ENTRY_REVISIONS.includes(rest.readUInt16LE(4)) &&
            rest.readUInt16LE(6) === SIGNED_DATA_ENTRY;
        if (!isSignature)
            throw blobs.length > 0 ? (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ) : (0,cms_der/* malformed */.Qm)();
        const length = rest.readUInt32LE(0);
        if (length <= ENTRY_HEADER_BYTES || length > rest.length)
            throw (0,cms_der/* malformed */.Qm)();
        const aligned = Math.ceil(length / 8) * 8;
        if (!(0,formats_reader/* isZero */.be)(rest.subarray(length, aligned)))
            throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
        if (blobs.length === authenticode/* MOST_SIGNATURES */.wl)
            throw (0,problem/* broken */.mw)(authenticode/* TOO_MANY_SIGNATURES */.tM);
        blobs.push(rest.subarray(ENTRY_HEADER_BYTES, length));
        rest = rest.subarray(aligned);
    }
    return blobs;
}

;// CONCATENATED MODULE: ./build/formats/pe/content.js



const ALIGNMENT = 8;
/**
 * Whether the signed PE file is the one that was sent, apart from what signing changes: the
 * checksum, the signature with its directory entry, and the zeros that align it.
 */
async function hasSamePeContent(sent, signed) {
    const layout = await readLayout(sent);
    const end = contentEnd(sent, layout);
    const padding = contentEnd(signed, await readLayout(signed)) - end;
    if (padding < 0 || padding >= ALIGNMENT || !(0,formats_reader/* isZero */.be)(await signed.read(end, padding)))
        return false;
    // The bytes that place the two fields are compared too, so one layout serves for both files.
    const ranges = coveredRanges(layout, end);
    return areEqual(sent.stream(ranges), signed.stream(ranges));
}
/** A certificate table that does not end the file is a leftover, which signers keep as content. */
function contentEnd({ size }, { certificateTable }) {
    return certificateTable?.[1] === size ? certificateTable[0] : size;
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __nccwpck_require__(51455);
;// CONCATENATED MODULE: ./build/formats/pe/burn.js
// A WiX Burn bundle is an engine (a program, then a cabinet with the user interface), which the
// cabinets with the packages follow. The section `.wixburn` says where each is.






const burn_MARK = 0x00f14300;
const VERSION = 2;
const SIZES_AT = 48;
/** In the first cabinet. The other files have names as short, and it has their real ones. */
const burn_MANIFEST = '0';
async function readBundle(reader, sections) {
    const section = sections.find(({ name }) => name === '.wixburn');
    if (!section)
        return undefined;
    const [start, end] = section.range;
    const data = await reader.read(start, Math.min(end - start, 4096));
    if (data.length < SIZES_AT || data.readUInt32LE(0) !== burn_MARK || data.readUInt32LE(4) !== VERSION) {
        throw (0,problem/* notChecked */.lb)('it is a Burn bundle of a version that is not supported');
    }
    const count = data.readUInt32LE(44);
    if (SIZES_AT + count * 4 > data.length)
        throw (0,problem/* broken */.mw)("the bundle's header is damaged");
    const signatureBytes = data.readUInt32LE(36);
    return {
        stubBytes: data.readUInt32LE(24),
        signedEngineEnd: signatureBytes > 0 ? data.readUInt32LE(32) + signatureBytes : undefined,
        cabinetSizes: Array.from({ length: count }, (_, index) => data.readUInt32LE(SIZES_AT + index * 4)),
    };
}
/** Without attached packages, the file is the engine, and its signature is the engine's. */
function hasUnsignedEngine({ cabinetSizes, signedEngineEnd }) {
    return cabinetSizes.length > 1 && signedEngineEnd === undefined;
}
/** The attached packages, and under `UX/` the files of the user interface. */
async function openBundle(reader, bundle, unpacking) {
    const [interfaceBytes, ...attachedSizes] = bundle.cabinetSizes;
    if (interfaceBytes === undefined)
        return [];
    const openAt = async (start, size) => {
        // An engine that was detached for signing still lists the cabinets.
        if (start + size > reader.size)
            throw (0,problem/* notChecked */.lb)('it is a Burn bundle without its cabinets');
        return openCabinet(partOf(reader, [[start, start + size]]), unpacking);
    };
    let files = await openAt(bundle.stubBytes, interfaceBytes);
    const manifest = files.find(({ name }) => name === burn_MANIFEST);
    if (!manifest)
        throw (0,problem/* notChecked */.lb)('it is a Burn bundle without a manifest');
    let start = bundle.signedEngineEnd ?? bundle.stubBytes + interfaceBytes;
    for (const size of attachedSizes) {
        files = files.concat(await openAt(start, size));
        start += size;
    }
    const paths = new Map();
    for (const element of await elementsOf(await (0,external_node_fs_promises_.readFile)(manifest.path))) {
        const path = element.getAttribute('FilePath');
        if (element.localName !== 'Payload' || !path)
            continue;
        const folder = element.parentNode?.localName === 'UX' ? 'UX/' : '';
        paths.set(element.getAttribute('SourcePath'), (0,names/* tidyName */.qJ)(folder + path));
    }
    return files
        .filter((file) => file !== manifest)
        .map((file) => ({ ...file, name: paths.get(file.name) ?? file.name }));
}

;// CONCATENATED MODULE: ./build/formats/pe/installer.js




const NSIS_MARK = '\xef\xbe\xad\xdeNullsoftInst';
const INNO_MARKS = ['zlb\x1a', 'idska32\x1a', 'Inno Setup Setup Data'];
/** NSIS starts at the next multiple of 512. */
const MARKS_WITHIN_BYTES = 1024;
/** The files in an installer. It is known by what follows the program's last section. */
async function openInstaller(reader, unpacking) {
    const sections = await readSections(reader, await readLayout(reader));
    const bundle = await readBundle(reader, sections);
    if (bundle)
        return openBundle(reader, bundle, unpacking);
    const start = sections.reduce((last, { range }) => Math.max(last, range[1]), 0);
    if (start >= reader.size)
        return [];
    const overlay = await reader.read(start, Math.min(reader.size - start, MARKS_WITHIN_BYTES));
    const text = overlay.toString('latin1');
    if (text.includes(NSIS_MARK))
        return (0,seven_zip_open/* unpackWithSevenZip */.B5)(reader.path, 'nsis', unpacking);
    if (overlay.includes(seven_zip_open/* SEVEN_ZIP_MARK */.ou, 0, 'hex'))
        return (0,seven_zip_open/* unpackWithSevenZip */.B5)(reader.path, '7z', unpacking);
    if (INNO_MARKS.some((mark) => text.startsWith(mark))) {
        throw (0,problem/* notChecked */.lb)('it is an Inno Setup installer, which signstep cannot open');
    }
    return [];
}
async function findPeHazards(reader) {
    const bundle = await readBundle(reader, await readSections(reader, await readLayout(reader)));
    return bundle && hasUnsignedEngine(bundle) ? ['unsigned-burn-engine'] : [];
}

;// CONCATENATED MODULE: ./build/formats/pe/version.js


const VERSION_TYPE = 16;
const IS_DIRECTORY = 0x80000000;
const MOST_VERSION_BYTES = 0xffff;
const NODE_HEADER_BYTES = 6;
const ATTRIBUTES = new Map([
    ['ProductName', 'product-name'],
    ['ProductVersion', 'product-version'],
    ['FileVersion', 'file-version'],
    ['CompanyName', 'company-name'],
    ['LegalCopyright', 'copyright'],
    ['OriginalFilename', 'original-filename'],
]);
/** The texts of the version resource, in the first language that it has. */
async function readVersionInfo(reader) {
    const [root] = nodesIn(await readVersionResource(reader));
    const strings = childrenOf(root).find(({ key }) => key === 'StringFileInfo');
    const [language] = childrenOf(strings);
    const metadata = {};
    for (const { key, body } of childrenOf(language)) {
        const attribute = ATTRIBUTES.get(key);
        if (attribute)
            metadata[attribute] = textAt(body, 0);
    }
    return metadata;
}
async function readVersionResource(reader) {
    const layout = await readLayout(reader);
    const sections = await readSections(reader, layout);
    const readLoaded = (address, length) => {
        for (const { address: first, range } of sections) {
            const at = range[0] + address - first;
            if (address >= first && at < range[1])
                return reader.read(at, length);
        }
        throw (0,problem/* broken */.mw)('its resources are damaged');
    };
    const base = layout.resourcesAddress;
    if (base === 0)
        return Buffer.alloc(0);
    // Resources are filed by type, then by name, then by language.
    let offset = 0;
    for (const wanted of [VERSION_TYPE, undefined, undefined]) {
        const header = await readLoaded(base + offset, 16);
        const count = header.readUInt16LE(12) + header.readUInt16LE(14);
        const entries = await readLoaded(base + offset + header.length, count * 8);
        let at = 0;
        while (wanted && at < entries.length && entries.readUInt32LE(at) !== wanted)
            at += 8;
        if (at === entries.length)
            return Buffer.alloc(0);
        offset = entries.readUInt32LE(at + 4) % IS_DIRECTORY;
    }
    const leaf = await readLoaded(base + offset, 8);
    return readLoaded(leaf.readUInt32LE(0), Math.min(leaf.readUInt32LE(4), MOST_VERSION_BYTES));
}
const aligned = (offset) => Math.ceil(offset / 4) * 4;
function textAt(bytes, start) {
    return bytes.toString('utf16le', start).split('\0', 1).join('');
}
function nodesIn(bytes) {
    const nodes = [];
    let rest = bytes;
    while (rest.length >= NODE_HEADER_BYTES && rest.readUInt16LE(0) >= NODE_HEADER_BYTES) {
        const node = rest.subarray(0, rest.readUInt16LE(0));
        const key = textAt(node, NODE_HEADER_BYTES);
        const body = node.subarray(aligned(NODE_HEADER_BYTES + (key.length + 1) * 2));
        nodes.push({ key, valueLength: node.readUInt16LE(2), body });
        rest = rest.subarray(aligned(node.length));
    }
    return nodes;
}
function childrenOf(node) {
    return node ? nodesIn(node.body.subarray(aligned(node.valueLength))) : [];
}

;// CONCATENATED MODULE: ./build/formats/pe/index.js




const pe = {
    title: 'a Windows program or library',
    extensions: /\.(exe|dll|sys|ocx|efi|node)$/i,
    isZip: false,
    element: 'pe-file',
    directive: 'authenticode-sign',
    detect(probe) {
        const head = probe.read(0, 64);
        if (head.length < 64 || head.toString('latin1', 0, 2) !== 'MZ')
            return false;
        return probe.read(head.readUInt32LE(60), 4).toString('latin1') === 'PE\0\0';
    },
    verify: checkPe,
    isSameContent: hasSamePeContent,
    open: openInstaller,
    hasTimestamps: true,
    hazards: findPeHazards,
    metadata: readVersionInfo,
};

;// CONCATENATED MODULE: ./build/formats/powershell/block.js



const BEGIN = 'SIG # Begin signature block';
const END = 'SIG # End signature block';
/** A script's signature has no page hashes, so a real block takes some tens of kilobytes. */
const MOST_BLOCK_BYTES = 4 * 1024 ** 2;
/** Reads the script's last signature block. An earlier one is part of the signed text. */
async function readBlock(reader, { open, close }, encoding) {
    const encode = (text) => Buffer.from(text, encoding);
    const [beginLine, endLine] = [open + BEGIN + close, open + END + close];
    const lineFeedAt = await findLast(reader, [
        encode(`\n${beginLine}\r`),
        encode(`\n${beginLine}\n`),
    ]);
    if (lineFeedAt === undefined)
        return undefined;
    const start = Math.max(lineFeedAt - encode('\r').length, 0);
    const bytes = await reader.read(start, Math.min(reader.size - start, MOST_BLOCK_BYTES));
    const text = bytes.toString(encoding);
    const endLineAt = text.indexOf(`\n${endLine}`);
    if (endLineAt === -1) {
        throw bytes.length === MOST_BLOCK_BYTES
            ? (0,cms_der/* oversized */.ad)()
            : (0,problem/* broken */.mw)('the signature block has no end');
    }
    const block = text.slice(0, endLineAt + `\n${endLine}\r\n`.length);
    if (/(?<!\r)\n/.test(block) || !block.endsWith('\r\n')) {
        throw (0,problem/* broken */.mw)('the lines of the signature block do not all end in CRLF, as Windows needs');
    }
    if (start + encode(block).length < reader.size)
        throw (0,problem/* broken */.mw)(problem/* BYTES_FOLLOW */.YJ);
    const base64 = block
        .split('\r\n')
        .slice(2, -2)
        .map((line) => {
        const data = line.slice(open.length, line.length - close.length);
        if (line !== open + data + close)
            throw (0,problem/* broken */.mw)('the signature block holds other text');
        return data;
    })
        .join('');
    const blob = Buffer.from(base64, 'base64');
    // Node skips what is not base64, and PowerShell would run it.
    if (blob.toString('base64') !== base64)
        throw (0,cms_der/* malformed */.Qm)();
    return { start, blob };
}
/** Where the last of `needles` starts in the file. */
async function findLast(reader, needles) {
    const overlap = Math.max(...needles.map(({ length }) => length)) - 1;
    let found;
    let carried = Buffer.alloc(0);
    let position = 0;
    for await (const chunk of (0,formats_reader/* streamAll */.Uv)(reader)) {
        const window = Buffer.concat([carried, chunk]);
        const index = Math.max(...needles.map((needle) => window.lastIndexOf(needle)));
        if (index !== -1)
            found = position - carried.length + index;
        carried = window.subarray(-overlap);
        position += chunk.length;
    }
    return found;
}

;// CONCATENATED MODULE: ./build/formats/powershell/comment-style.js
const STYLES = [
    [/\.(?:ps1|psm1|psd1)$/i, { open: '# ', close: '' }],
    [/\.(?:ps1xml|psc1|cdxml)$/i, { open: '<!-- ', close: ' -->' }],
    [/\.mof$/i, { open: '/* ', close: ' */' }],
];
/** The style for a file that PowerShell signs, and undefined for any other. */
function commentStyleOf(name) {
    return STYLES.find(([extension]) => extension.test(name))?.[1];
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __nccwpck_require__(46193);
;// CONCATENATED MODULE: ./build/formats/powershell/text.js






// A script is hashed as UTF-16, with its byte order mark, whatever it is saved as.
async function encodingOf(script) {
    const head = await (0,formats_reader/* readHead */.zy)(script, 3);
    const mark = head.toString('hex');
    if (mark.startsWith('feff'))
        throw (0,problem/* notChecked */.lb)('scripts in big-endian UTF-16 are not supported');
    const isUtf16 = mark.startsWith('fffe') || head[1] === 0;
    return { block: isUtf16 ? 'utf16le' : 'latin1', hasMark: /^(fffe|efbbbf)/.test(mark) };
}
async function* fromUtf8(chunks) {
    const decoder = new external_node_string_decoder_.StringDecoder('utf8');
    for await (const chunk of chunks)
        yield Buffer.from(decoder.write(chunk), 'utf16le');
    yield Buffer.from(decoder.end(), 'utf16le');
}
async function* fromWindows1252(chunks) {
    for await (const chunk of chunks)
        yield Buffer.from(decodeWindows1252(chunk), 'utf16le');
}
async function isValidUtf8(chunks) {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    try {
        for await (const chunk of chunks)
            decoder.decode(chunk, { stream: true });
        decoder.decode();
        return true;
    }
    catch (error) {
        if ((0,errors/* systemCode */.xU)(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA')
            return false;
        throw error;
    }
}
async function isAllAscii(chunks) {
    for await (const chunk of chunks)
        if (!(0,external_node_buffer_.isAscii)(chunk))
            return false;
    return true;
}

;// CONCATENATED MODULE: ./build/formats/powershell/check.js





async function checkScript(reader) {
    const style = commentStyleOf(reader.name);
    if (!style)
        throw (0,problem/* notChecked */.lb)('it is not a PowerShell script');
    const encoding = await encodingOf(reader);
    const block = await readBlock(reader, style, encoding.block);
    if (!block)
        return [];
    const signedDigests = await (0,authenticode/* readSignedDigests */.Cd)([block.blob], 'other');
    const text = () => reader.stream([[0, block.start]]);
    if (encoding.block === 'latin1')
        await checkNarrowText(signedDigests, text, encoding.hasMark);
    else if (!(await (0,authenticode/* digestsFit */.Fc)(signedDigests, text())))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    return signedDigests.map(({ signature }) => signature);
}
async function checkNarrowText(signedDigests, text, hasByteOrderMark) {
    if (await (0,authenticode/* digestsFit */.Fc)(signedDigests, fromUtf8(text()))) {
        if (await isValidUtf8(text()))
            return;
        // Every invalid byte decodes to the same character, so the digest does not tell them apart.
        throw (0,problem/* notChecked */.lb)('it was signed as UTF-8, but has bytes that are not');
    }
    if (hasByteOrderMark || (await isAllAscii(text())))
        throw (0,problem/* broken */.mw)(problem/* CONTENT_CHANGED */.Td);
    // Without a byte order mark, Windows may read the text in the signing machine's code page.
    if (await (0,authenticode/* digestsFit */.Fc)(signedDigests, fromWindows1252(text())))
        return;
    throw (0,problem/* broken */.mw)(`${problem/* CONTENT_CHANGED */.Td}, read as UTF-8 or as Windows-1252 (it has no byte order mark)`);
}

;// CONCATENATED MODULE: ./build/formats/powershell/content.js






const MOST_DECODED_BYTES = 32 * 1024 ** 2;
const BLOCK_START = /^(# |<!-- |\/\* )SIG # Begin signature block/;
const BLOCK_END = /^(# |<!-- |\/\* )SIG # End signature block/;
/** Whether the signed text is the one that was sent. An old signature may be kept or dropped. */
async function hasSameScript(sent, signed) {
    const signedText = await textOf(signed);
    if (await isSameBytes(sent, signedText))
        return true;
    // The old signature may be damaged, which is a reason to sign again.
    const sentText = await textOf(sent).catch((error) => {
        if (error instanceof problem/* SignatureProblem */.MH)
            return sent;
        throw error;
    });
    if (await isSameBytes(sentText, signedText))
        return true;
    if (Math.max(sent.size, signedText.size) > MOST_DECODED_BYTES)
        return false;
    const before = withoutBlock(await content_linesOf(sent))
        .join('\n')
        .trimEnd();
    const after = (await content_linesOf(signedText)).join('\n').trimEnd();
    if (before !== after)
        return false;
    throw (0,problem/* notChecked */.lb)('its text is the same, but its encoding or its line ends were changed');
}
async function textOf(script) {
    const style = commentStyleOf(script.name);
    if (!style)
        throw (0,problem/* notChecked */.lb)('it is not a PowerShell script');
    const block = await readBlock(script, style, (await encodingOf(script)).block);
    return partOf(script, [[0, block?.start ?? script.size]]);
}
async function content_linesOf(text) {
    return decodeMarked(await text.read(0, text.size)).split(/\r?\n/);
}
function withoutBlock(lines) {
    const start = lines.findLastIndex((line) => BLOCK_START.test(line));
    const end = lines.findLastIndex((line) => BLOCK_END.test(line));
    return start === -1 || end < start ? lines : lines.toSpliced(start, end + 1 - start);
}

;// CONCATENATED MODULE: ./build/formats/powershell/index.js





/** Without a byte order mark, Windows reads a script in the code page of the user's machine. */
async function findHazards(script) {
    const { block, hasMark } = await encodingOf(script);
    if (hasMark || block === 'utf16le')
        return [];
    return (await isAllAscii((0,formats_reader/* streamAll */.Uv)(script))) ? [] : ['code-page'];
}
const powershell = {
    title: 'a PowerShell script',
    extensions: /\.ps(1|m1|d1|1xml)$/i,
    isZip: false,
    element: 'powershell-file',
    directive: 'authenticode-sign',
    // A script has no mark of its own.
    detect: ({ name, isZip }) => !isZip && commentStyleOf(name) !== undefined,
    verify: checkScript,
    isSameContent: hasSameScript,
    open: undefined,
    hasTimestamps: true,
    hazards: findHazards,
};

// EXTERNAL MODULE: ./build/formats/rpm/header.js
var header = __nccwpck_require__(68552);
;// CONCATENATED MODULE: ./build/formats/rpm/index.js


/** Signing rewrites only what comes before the main header. */
async function contentDigest(file) {
    const { main } = await (0,header/* readHeaders */.j)(file);
    return (0,scan/* hexDigestOf */.FB)('sha256', file.stream([[main.start, file.size]]));
}
const rpm = {
    title: 'an RPM package',
    extensions: /\.rpm$/i,
    isZip: false,
    element: 'rpm-file',
    directive: 'rpm-sign',
    detect: (probe) => probe.read(0, 4).toString('hex') === 'edabeedb',
    verify: async (file, keys) => (await __nccwpck_require__.e(/* import() */ 925).then(__nccwpck_require__.bind(__nccwpck_require__, 59925))).checkRpm(file, keys),
    isSameContent: async (sent, signed) => (await contentDigest(sent)) === (await contentDigest(signed)),
    open: undefined,
    hasTimestamps: false,
};

// EXTERNAL MODULE: ./build/core/text-file.js
var text_file = __nccwpck_require__(12998);
;// CONCATENATED MODULE: ./build/formats/windows-script/index.js




// Each line of a block holds only Base64, so that no code can hide in what is left out.
const COMMENT_BLOCK = /^('' SIG ''|\/\/ SIG \/\/) Begin signature block\r?\n(?:\1 [\w+/=]*\r?\n){1,9999}\1 End signature block(?=\s*$(?![^]))/m;
const XML_BLOCK = /<signature>\s*(?:\*\* SIG \*\* [\w+/=]*\r?\n){1,9999}<\/signature>/g;
/** Signing adds line ends where it puts a block: at the end of the script, or of a job. */
const SPACE_AT_BLOCK = /(?<!\s)\s+(?=<\/(?:job|package|component)>|$)/gi;
async function windows_script_textOf(file) {
    return (0,text_file/* decodeText */.g7)(await (0,scan/* readWhole */.oD)(file)).text;
}
function withoutBlocks(text, name) {
    return text.replace(/\.wsf$/i.test(name) ? XML_BLOCK : COMMENT_BLOCK, '');
}
async function windows_script_showsSignature(file) {
    if (!(await (0,scan/* holdsAny */.Ng)(file, [' SIG '])))
        return false;
    const text = await windows_script_textOf(file);
    return withoutBlocks(text, file.name) !== text;
}
async function windows_script_isSameContent(sent, signed) {
    const scriptIn = async (file) => withoutBlocks(await windows_script_textOf(file), signed.name).replace(SPACE_AT_BLOCK, '');
    const before = await scriptIn(sent);
    const after = await scriptIn(signed);
    if (before === after)
        return true;
    if (before.replaceAll('\r\n', '\n') !== after.replaceAll('\r\n', '\n'))
        return false;
    throw (0,problem/* notChecked */.lb)('its line ends have changed');
}
const windowsScript = {
    ...knownByName({
        title: 'a Windows script',
        extensions: /\.(vbs|js|wsf)$/i,
        isZip: false,
        element: 'windows-script-file',
        directive: 'authenticode-sign',
    }),
    isSameContent: windows_script_isSameContent,
    hasTimestamps: true,
    showsSignature: windows_script_showsSignature,
};

;// CONCATENATED MODULE: ./build/formats/xml/index.js

const xml_EXTENSIONS = /\.(xml|manifest|application|vsto)$/i;
/** With any byte order mark, and without the zeros of UTF-16. */
const DECLARATION = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?<\?xml\s/;
function isXml(probe) {
    const head = probe.read(0, 256);
    if (DECLARATION.test(head.toString('latin1', 0, 16).replaceAll('\0', '')))
        return true;
    return !probe.isZip && xml_EXTENSIONS.test(probe.name) && (0,scan/* asciiOf */.Z)(head).startsWith('<');
}
const xml = {
    title: 'an XML file',
    extensions: /\.xml$/i,
    isZip: false,
    element: 'xml-file',
    directive: 'xml-sign',
    detect: isXml,
    async verify(file, keys) {
        if (!(await (0,scan/* holdsAny */.Ng)(file, ['</SignatureValue', ':SignatureValue'])))
            return [];
        return (await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(561), __nccwpck_require__.e(145)]).then(__nccwpck_require__.bind(__nccwpck_require__, 21145))).checkXml(file, keys);
    },
    isSameContent: async (sent, signed) => (await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(561), __nccwpck_require__.e(230)]).then(__nccwpck_require__.bind(__nccwpck_require__, 36230))).isSameXml(sent, signed),
    open: undefined,
    hasTimestamps: false,
    metadata: async (file) => (await Promise.all(/* import() */[__nccwpck_require__.e(351), __nccwpck_require__.e(912)]).then(__nccwpck_require__.bind(__nccwpck_require__, 96912))).rootElementOf(file),
};

;// CONCATENATED MODULE: ./build/formats/index.js


















/** Every format that can hold a signature. A file is of the first one that detects it. */
const FORMATS = {
    pe: pe,
    msi: msi,
    powershell: powershell,
    cab: cab,
    catalog: catalog,
    msix: msix,
    appx: appx,
    nuget: nuget,
    'office-oxml': officeOxml,
    // The four above are OPC packages too, with signatures of their own kinds.
    opc: opc,
    apk: apk,
    jar: jar,
    rpm: rpm,
    deb: deb,
    'office-binary': officeBinary,
    oci: oci,
    'windows-script': windowsScript,
    // Some scripts are XML.
    xml: xml,
    json: json,
};
const FORMAT_NAMES = Object.keys(FORMATS);


/***/ }),

/***/ 3719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Qv: () => (/* binding */ objectsIn),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _core_text_file_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(12998);

function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function objectsIn(list) {
    return Array.isArray(list) ? list.filter(isObject) : [];
}
/** Undefined if it is not JSON. */
function parseJson(source) {
    try {
        return JSON.parse(typeof source === 'string' ? source : (0,_core_text_file_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(source).text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 46482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ readBlocks)
/* harmony export */ });
const DASHES = '-----';
/** The checksum says nothing that a signature does not, and RFC 9580 has readers ignore it. */
const HEADER_OR_CHECKSUM = /:|^=.{4}$/;
/** The whole blocks in `text`, whatever is around them. */
function readBlocks(text) {
    const pieces = text.split(DASHES);
    const blocks = [];
    for (const [index, piece] of pieces.entries()) {
        if (!piece.startsWith('BEGIN '))
            continue;
        const label = piece.slice('BEGIN '.length);
        if (pieces[index + 2] !== `END ${label}`)
            continue;
        const lines = (pieces[index + 1] ?? '').split(/[\r\n]/);
        const base64 = lines.filter((line) => !HEADER_OR_CHECKSUM.test(line.trim())).join('');
        blocks.push({ label, bytes: Buffer.from(base64, 'base64') });
    }
    return blocks;
}


/***/ }),

/***/ 16181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  hi: () => (/* binding */ keysFrom)
});

// UNUSED EXPORTS: holdsUsableKey, readKeyFile

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: ./build/formats/cms/certificate.js
var certificate = __nccwpck_require__(66206);
// EXTERNAL MODULE: ./build/formats/cms/der.js
var der = __nccwpck_require__(23262);
// EXTERNAL MODULE: ./build/formats/cms/signed-data.js
var signed_data = __nccwpck_require__(3922);
// EXTERNAL MODULE: ./build/formats/openpgp/key-packet.js
var key_packet = __nccwpck_require__(36117);
// EXTERNAL MODULE: ./build/formats/openpgp/packets.js
var openpgp_packets = __nccwpck_require__(92950);
;// CONCATENATED MODULE: ./build/formats/openpgp/key-block.js


const TRUST_PACKET = 12;
function readKeyBlocks(packets) {
    const blocks = [];
    let block;
    let signatures = [];
    for (const { tag, body } of packets) {
        if (tag === openpgp_packets/* PACKET */.hY.signature)
            signatures.push(body);
        if (tag === openpgp_packets/* PACKET */.hY.signature || tag === TRUST_PACKET)
            continue;
        signatures = [];
        if (tag === openpgp_packets/* PACKET */.hY.publicKey) {
            const key = (0,key_packet/* readKey */.YZ)(body);
            block = key && { primary: { key, signatures }, userIds: [], subkeys: [] };
            if (block)
                blocks.push(block);
        }
        else if (tag === openpgp_packets/* PACKET */.hY.subkey) {
            const key = (0,key_packet/* readKey */.YZ)(body);
            if (key)
                block?.subkeys.push({ key, signatures });
        }
        else if (tag === openpgp_packets/* PACKET */.hY.userId) {
            block?.userIds.push({ text: body, signatures });
        }
    }
    return blocks;
}

// EXTERNAL MODULE: ./build/formats/scan.js
var scan = __nccwpck_require__(53942);
// EXTERNAL MODULE: ./build/formats/keys/armour.js
var armour = __nccwpck_require__(46482);
// EXTERNAL MODULE: ./build/formats/keys/public-key.js
var public_key = __nccwpck_require__(95409);
;// CONCATENATED MODULE: ./build/formats/keys/key-file.js









const DER_READERS = [
    ({ bytes }) => [(0,public_key/* keyOf */.TN)((0,certificate/* readCertificate */.w$)(bytes))],
    ({ bytes }) => [{ key: (0,external_node_crypto_.createPublicKey)({ key: bytes, format: 'der', type: 'spki' }) }],
    ({ bytes }) => [{ key: (0,external_node_crypto_.createPublicKey)({ key: bytes, format: 'der', type: 'pkcs1' }) }],
    (element) => (0,signed_data/* readSignedData */.f)(element).certificates.map(({ bytes }) => (0,public_key/* keyOf */.TN)((0,certificate/* readCertificate */.w$)(bytes))),
];
/** Thousands of signatures may ask for the same file. */
const known = new WeakMap();
async function keysFrom(source, kind) {
    return readKeyFile((await source(kind)) ?? Buffer.alloc(0))[kind];
}
/** Whether `bytes` hold a certificate, a public key or an OpenPGP key that can check a signature. */
function holdsUsableKey(bytes) {
    const { x509, openpgp } = readKeyFile(bytes);
    const keyTypes = x509.map(({ key }) => key.asymmetricKeyType);
    return (keyTypes.some((type) => type === 'rsa' || type === 'rsa-pss' || type === 'ec') ||
        openpgp.some(({ primary }) => primary.key.publicKey !== undefined));
}
/** Binary keys first and then armoured ones, in any number. Whatever is no key is passed over. */
function readKeyFile(bytes) {
    let keys = known.get(bytes);
    if (keys)
        return keys;
    keys = { x509: [], openpgp: [] };
    const text = (0,scan/* asciiOf */.Z)(takeBinaryKeys(Buffer.from(bytes), keys));
    for (const block of (0,armour/* readBlocks */.v)(text)) {
        if (!block.label.includes('PRIVATE'))
            takeBinaryKeys(block.bytes, keys);
    }
    known.set(bytes, keys);
    return keys;
}
/** Adds the keys that `bytes` start with to `keys`, and gives what follows them. */
function takeBinaryKeys(bytes, keys) {
    let rest = bytes;
    for (;;) {
        const next = rest[0] === der/* TAG */.Dk.sequence ? takeDer(rest, keys) : takeOpenPgp(rest, keys);
        if (!next)
            return rest;
        rest = next;
    }
}
function takeDer(bytes, keys) {
    for (const read of DER_READERS) {
        try {
            const element = (0,der/* parseFirst */.c_)(bytes);
            keys.x509.push(...read(element));
            return bytes.subarray(element.bytes.length);
        }
        catch {
            // It may be of the next kind.
        }
    }
    return undefined;
}
function takeOpenPgp(bytes, keys) {
    const { packets, rest } = (0,openpgp_packets/* readPackets */.c)(bytes);
    if (packets[0]?.tag !== openpgp_packets/* PACKET */.hY.publicKey)
        return undefined;
    keys.openpgp.push(...readKeyBlocks(packets));
    return rest;
}


/***/ }),

/***/ 56526:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ MissingKey),
/* harmony export */   e: () => (/* binding */ checkWithKnownKeys)
/* harmony export */ });
/* harmony import */ var _authenticode_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(12244);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(96072);


class MissingKey extends _problem_js__WEBPACK_IMPORTED_MODULE_1__/* .SignatureProblem */ .MH {
    constructor(key = "the signer's certificate or public key") {
        super('not-checked', `it needs ${key}, which public-key can give`);
    }
}
/** Checks each signature. One whose key is missing is left out, unless that leaves none. */
async function checkWithKnownKeys(signatures, check) {
    if (signatures.length > _authenticode_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_SIGNATURES */ .wl)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(_authenticode_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_MANY_SIGNATURES */ .tM);
    const intact = [];
    let missing;
    for (const signature of signatures) {
        try {
            intact.push(await check(signature));
        }
        catch (error) {
            if (!(error instanceof MissingKey))
                throw error;
            missing ??= error;
        }
    }
    if (missing && intact.length === 0)
        throw missing;
    return intact;
}


/***/ }),

/***/ 95409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Rx: () => (/* binding */ describeKey),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   cg: () => (/* binding */ describeSigner)
/* harmony export */ });
/* harmony import */ var _cms_certificate_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(66206);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(13102);


/** How X.509 says that there is no end. */
const NEVER = new Date('9999-12-31T23:59:59Z');
function keyOf(certificate) {
    return { key: certificate.publicKey, certificate };
}
function describeSigner({ key, certificate }, digest, timestamp = null) {
    if (certificate)
        return (0,_cms_certificate_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSignature */ .iL)(certificate, digest, timestamp);
    const encoded = key.export({ type: 'spki', format: 'der' });
    return { ...describeKey('a public key without a name', encoded, digest), timestamp };
}
/** A signature by a key that has no certificate. */
function describeKey(name, encoded, digest, validUntil = NEVER) {
    return {
        signer: name,
        issuer: name,
        thumbprint: (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)('sha1', encoded).toString('hex').toUpperCase(),
        thumbprintSha256: (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)('sha256', encoded).toString('hex').toUpperCase(),
        digest,
        timestamp: null,
        // That marks a test certificate, which such a key is not.
        selfSigned: false,
        validUntil: validUntil.toISOString(),
        expired: validUntil.getTime() < Date.now(),
    };
}


/***/ }),

/***/ 81244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ ROOT_RELATIONSHIPS),
/* harmony export */   me: () => (/* binding */ isWrittenBySigning),
/* harmony export */   pn: () => (/* binding */ partName),
/* harmony export */   wT: () => (/* binding */ isSignaturePart),
/* harmony export */   yw: () => (/* binding */ CONTENT_TYPES)
/* harmony export */ });
const CONTENT_TYPES = '[content_types].xml';
const ROOT_RELATIONSHIPS = '_rels/.rels';
const SIGNATURE_PART = /^package\/services\/digital-signature\/.*\.(psdor|psdsxs|cer|rels)$/;
/** One spelling for a part's name, which may be escaped and in any case, in the zip or in a URI. */
function partName(name) {
    const relative = name.replace(/^\//, '');
    try {
        return decodeURIComponent(relative).toLowerCase();
    }
    catch {
        return relative.toLowerCase();
    }
}
function isSignaturePart(name) {
    return SIGNATURE_PART.test(name);
}
/** Whether signing adds the part or has to change it. */
function isWrittenBySigning(name) {
    return name === CONTENT_TYPES || name === ROOT_RELATIONSHIPS || isSignaturePart(name);
}


/***/ }),

/***/ 74463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  yz: () => (/* binding */ ARMOUR_START),
  Od: () => (/* binding */ MOST_OPENPGP_BYTES),
  Qu: () => (/* binding */ checkOpenPgp),
  fc: () => (/* binding */ readSignatures)
});

// EXTERNAL MODULE: ./build/formats/cms/der.js
var der = __nccwpck_require__(23262);
// EXTERNAL MODULE: ./build/formats/cms/signer-check.js
var signer_check = __nccwpck_require__(43798);
// EXTERNAL MODULE: ./build/formats/keys/armour.js
var armour = __nccwpck_require__(46482);
// EXTERNAL MODULE: ./build/formats/keys/key-file.js + 1 modules
var key_file = __nccwpck_require__(16181);
// EXTERNAL MODULE: ./build/formats/keys/missing-key.js
var missing_key = __nccwpck_require__(56526);
// EXTERNAL MODULE: ./build/formats/problem.js
var problem = __nccwpck_require__(96072);
// EXTERNAL MODULE: ./build/formats/scan.js
var scan = __nccwpck_require__(53942);
// EXTERNAL MODULE: ./build/formats/openpgp/packets.js
var openpgp_packets = __nccwpck_require__(92950);
// EXTERNAL MODULE: ./build/formats/openpgp/signature-packet.js
var signature_packet = __nccwpck_require__(27254);
// EXTERNAL MODULE: ./build/formats/keys/public-key.js
var public_key = __nccwpck_require__(95409);
;// CONCATENATED MODULE: ./build/formats/openpgp/signer.js



const TYPES = {
    userId: [0x10, 0x11, 0x12, 0x13],
    subkeyBinding: [0x18],
    primaryKeyBinding: [0x19],
    revocation: [0x20, 0x28, 0x30],
};
const USER_ID_MARK = Buffer.of(0xb4);
/** Describes a signature by `signer`. Undefined if that is a subkey which is not bound to the block. */
async function describeOpenPgpSigner(block, signer, digest) {
    const primary = block.primary.key;
    const user = await findUser(block);
    const fingerprints = [primary.fingerprint];
    let end = endOf(primary, user?.signature);
    await refuseRevoked(block.primary, primary, [primary.encoded]);
    if (signer !== block.primary) {
        const both = [primary.encoded, signer.key.encoded];
        const binding = await newest(signer.signatures, TYPES.subkeyBinding, primary, both);
        if (!binding || !(await isSignedBack(binding, signer.key, both)))
            return undefined;
        await refuseRevoked(signer, primary, both);
        fingerprints.push(signer.key.fingerprint);
        end = Math.min(end, endOf(signer.key, binding));
    }
    const name = user?.name ?? `OpenPGP key ${primary.fingerprint}`;
    const validUntil = end === Infinity ? undefined : new Date(end * 1000);
    return { ...(0,public_key/* describeKey */.Rx)(name, primary.encoded, digest, validUntil), fingerprints };
}
/** The user ID that is marked as the primary one, or else the first. */
async function findUser({ primary: { key }, userIds, }) {
    const users = [];
    for (const { text, signatures } of userIds) {
        const content = [key.encoded, USER_ID_MARK, (0,signature_packet/* lengthOf */.Y5)(text), text];
        const signature = await newest(signatures, [...TYPES.userId, ...TYPES.revocation], key, content);
        if (signature && TYPES.userId.includes(signature.type)) {
            users.push({ name: text.toString(), signature });
        }
    }
    return (users.find(({ signature }) => signature.signed.get(signature_packet/* SUBPACKET */.Dj.primaryUserId)?.[0]) ?? users[0]);
}
/** Without this, the owner of a block could claim the signatures of someone else's subkey. */
async function isSignedBack({ signed, unsigned }, subkey, content) {
    const bodies = [signed, unsigned].flatMap((area) => area.get(signature_packet/* SUBPACKET */.Dj.embeddedSignature) ?? []);
    return (await newest(bodies, TYPES.primaryKeyBinding, subkey, content)) !== undefined;
}
async function refuseRevoked({ key, signatures }, primary, content) {
    if (await newest(signatures, TYPES.revocation, primary, content)) {
        throw (0,problem/* notChecked */.lb)(`the OpenPGP key ${key.fingerprint} is revoked`);
    }
}
/** Among `bodies`, the newest intact signature of `content` by `key` that is of one of `types`. */
async function newest(bodies, types, key, content) {
    const candidates = bodies
        .flatMap(readIfSupported)
        .filter(({ type, issuer }) => types.includes(type) && key.fingerprint.endsWith(issuer))
        .sort((a, b) => secondsIn(b, signature_packet/* SUBPACKET */.Dj.created) - secondsIn(a, signature_packet/* SUBPACKET */.Dj.created));
    for (const signature of candidates) {
        if (await (0,signature_packet/* isSignatureOf */.Cw)(signature, key, content))
            return signature;
    }
    return undefined;
}
function readIfSupported(body) {
    try {
        return [(0,signature_packet/* readSignature */.Bc)(body)];
    }
    catch {
        return [];
    }
}
/** When a key expires, in seconds since 1970. */
function endOf(key, selfSignature) {
    const lifetime = selfSignature && secondsIn(selfSignature, signature_packet/* SUBPACKET */.Dj.keyLifetime);
    return lifetime ? key.created + lifetime : Infinity;
}
function secondsIn({ signed }, subpacket) {
    const value = signed.get(subpacket);
    return value?.length === 4 ? value.readUInt32BE() : 0;
}

;// CONCATENATED MODULE: ./build/formats/openpgp/check.js










const MOST_OPENPGP_BYTES = 1024 ** 2;
const ARMOUR_START = '-----BEGIN PGP SIGNATURE-----';
const BINARY_MODE = 0;
const TEXT_MODE = 1;
/** The signatures of a file's content in `bytes`, which are armoured or binary. There is at least one. */
function readSignatures(bytes) {
    const text = (0,scan/* asciiOf */.Z)(bytes);
    const blocks = text.startsWith(ARMOUR_START) ? (0,armour/* readBlocks */.v)(text) : [{ bytes }];
    const { packets, rest } = (0,openpgp_packets/* readPackets */.c)(Buffer.concat(blocks.map((block) => block.bytes)));
    if (packets.length === 0 || rest.length > 0)
        throw (0,der/* malformed */.Qm)();
    return packets.map(({ tag, body }) => {
        if (tag !== openpgp_packets/* PACKET */.hY.signature)
            throw (0,der/* malformed */.Qm)();
        const signature = (0,signature_packet/* readSignature */.Bc)(body);
        if (signature.type > TEXT_MODE)
            throw (0,problem/* notChecked */.lb)('it is not the signature of a file');
        return signature;
    });
}
async function checkOpenPgp(signed, keys) {
    const blocks = await (0,key_file/* keysFrom */.hi)(keys, 'openpgp');
    return (0,missing_key/* checkWithKnownKeys */.e)(signed, (each) => checkOne(each, blocks));
}
async function checkOne({ signature, content }, blocks) {
    const { issuer, digest, type } = signature;
    if (issuer.length < 16)
        throw (0,problem/* notChecked */.lb)('the signature does not name its key');
    for (const block of blocks) {
        for (const signer of [block.primary, ...block.subkeys]) {
            if (!signer.key.fingerprint.endsWith(issuer))
                continue;
            if (!signer.key.publicKey)
                throw (0,problem/* notChecked */.lb)(`the curve of the key ${issuer} is not supported`);
            const described = await describeOpenPgpSigner(block, signer, digest);
            if (!described)
                continue;
            const message = type === BINARY_MODE ? content() : (0,scan/* withCrlf */.OX)(content());
            if (!(await (0,signature_packet/* isSignatureOf */.Cw)(signature, signer.key, message)))
                throw (0,problem/* broken */.mw)(signer_check/* WRONG_VALUE */.Yb);
            return described;
        }
    }
    throw new missing_key/* MissingKey */.M(`the OpenPGP key ${issuer}`);
}


/***/ }),

/***/ 36117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ FAMILIES),
/* harmony export */   OF: () => (/* binding */ ED25519),
/* harmony export */   YZ: () => (/* binding */ readKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _digests_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(13102);
/* harmony import */ var _packets_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(92950);



const ED25519 = 27;
const FAMILIES = new Map([
    [1, 'rsa'],
    [3, 'rsa'],
    [19, 'ecdsa'],
    [22, 'eddsa'],
    [ED25519, 'eddsa'],
]);
/** By the bytes of their OIDs. */
const CURVES = new Map([
    ['2a8648ce3d030107', 'P-256'],
    ['2b81040022', 'P-384'],
    ['2b81040023', 'P-521'],
    ['2b8104000a', 'secp256k1'],
    ['2b06010401da470f01', 'Ed25519'],
]);
/** Undefined for any version but 4. */
function readKey(body) {
    if (body[0] !== 4 || body.length < 6 || body.length > 0xffff)
        return undefined;
    const encoded = Buffer.concat([Buffer.of(0x99, body.length >> 8, body.length & 0xff), body]);
    const algorithm = body.readUInt8(5);
    const key = {
        encoded,
        fingerprint: (0,_digests_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .ol)('sha1', encoded).toString('hex').toUpperCase(),
        created: body.readUInt32BE(1),
        algorithm,
        publicKey: undefined,
        numberBytes: 0,
    };
    try {
        const jwk = readNumbers(algorithm, new _packets_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C8(body.subarray(6)));
        const numberBytes = Buffer.byteLength(jwk.n ?? jwk.x ?? '', 'base64url');
        return { ...key, publicKey: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)({ key: jwk, format: 'jwk' }), numberBytes };
    }
    catch {
        return key;
    }
}
function readNumbers(algorithm, fields) {
    const encode = (bytes) => bytes.toString('base64url');
    if (algorithm === ED25519)
        return { kty: 'OKP', crv: 'Ed25519', x: encode(fields.bytes(32)) };
    const family = FAMILIES.get(algorithm);
    if (family === 'rsa') {
        return { kty: 'RSA', n: encode(fields.bigNumber()), e: encode(fields.bigNumber()) };
    }
    const crv = family && CURVES.get(fields.bytes(fields.number(1)).toString('hex'));
    if (!crv)
        throw new Error('The algorithm or curve is unknown.');
    // The first byte names the point's encoding, of which each family has one.
    const point = fields.bigNumber().subarray(1);
    if (family === 'eddsa')
        return { kty: 'OKP', crv, x: encode(point) };
    const half = point.length / 2;
    return { kty: 'EC', crv, x: encode(point.subarray(0, half)), y: encode(point.subarray(half)) };
}


/***/ }),

/***/ 92950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   as: () => (/* binding */ readPacketHeader),
/* harmony export */   c: () => (/* binding */ readPackets),
/* harmony export */   hY: () => (/* binding */ PACKET)
/* harmony export */ });
/* harmony import */ var _cms_der_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(23262);
// The framing of RFC 9580. The `openpgp` package is under the LGPL, so it cannot be bundled.

const PACKET = { signature: 2, publicKey: 6, userId: 13, subkey: 14 };
/** Higher tags are not assigned, and a byte order mark would pass for one. */
const HIGHEST_TAG = 21;
const MOST_PACKETS = 100_000;
/** Reads fields in turn. Reading past the end means that the signature is malformed. */
class Fields {
    rest;
    constructor(rest) {
        this.rest = rest;
    }
    bytes(length) {
        if (length > this.rest.length)
            throw (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
        const taken = this.rest.subarray(0, length);
        this.rest = this.rest.subarray(length);
        return taken;
    }
    number(length) {
        return this.bytes(length).readUIntBE(0, length);
    }
    /** A number of any size, after its length in bits. */
    bigNumber() {
        return this.bytes(Math.ceil(this.number(2) / 8));
    }
    /** A length in one, two or five bytes. */
    length() {
        const first = this.number(1);
        if (first < 192)
            return first;
        if (first === 255)
            return this.number(4);
        return (first - 192) * 256 + this.number(1) + 192;
    }
}
/** The packets that `bytes` start with, and what follows them. */
function readPackets(bytes) {
    const packets = [];
    let rest = bytes;
    while (rest.length > 0 && packets.length < MOST_PACKETS) {
        const fields = new Fields(rest);
        try {
            packets.push(readPacket(fields));
        }
        catch {
            break;
        }
        rest = fields.rest;
    }
    return { packets, rest };
}
function readPacket(fields) {
    const { tag, length } = readPacketHeader(fields);
    return { tag, body: fields.bytes(length) };
}
function readPacketHeader(fields) {
    const first = fields.number(1);
    const isOldFraming = first < 0xc0;
    const tag = isOldFraming ? (first >> 2) & 0x0f : first & 0x3f;
    if (first < 0x80 || tag > HIGHEST_TAG)
        throw (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_0__/* .malformed */ .Qm)();
    if (!isOldFraming)
        return { tag, length: fields.length() };
    const lengthBytes = 2 ** (first & 3);
    return { tag, length: lengthBytes > 4 ? fields.rest.length : fields.number(lengthBytes) };
}


/***/ }),

/***/ 27254:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ readSignature),
/* harmony export */   Cw: () => (/* binding */ isSignatureOf),
/* harmony export */   Dj: () => (/* binding */ SUBPACKET),
/* harmony export */   Ei: () => (/* binding */ DIGESTS),
/* harmony export */   Y5: () => (/* binding */ lengthOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _cms_der_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(23262);
/* harmony import */ var _cms_signature_value_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(59891);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(96072);
/* harmony import */ var _key_packet_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(36117);
/* harmony import */ var _packets_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(92950);






const SUBPACKET = {
    created: 2,
    keyLifetime: 9,
    issuerId: 16,
    primaryUserId: 25,
    embeddedSignature: 32,
    issuerFingerprint: 33,
};
/** Those above, and the signature's own lifetime and the key's flags, which bear only on trust. */
const UNDERSTOOD = new Set([...Object.values(SUBPACKET), 3, 27]);
const CRITICAL = 0x80;
const DIGESTS = new Map([
    [2, 'sha1'],
    [8, 'sha256'],
    [9, 'sha384'],
    [10, 'sha512'],
]);
function readSignature(body) {
    const fields = new _packets_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8(body);
    const version = fields.number(1);
    if (version !== 3 && version !== 4) {
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(`OpenPGP signatures of version ${version} are not supported`);
    }
    const { digestId, ...header } = version === 3 ? readVersion3(fields) : readVersion4(fields, body);
    const family = _key_packet_js__WEBPACK_IMPORTED_MODULE_4__/* .FAMILIES */ .BU.get(header.algorithm);
    if (!family)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(`the OpenPGP algorithm ${header.algorithm} is not supported`);
    const digest = DIGESTS.get(digestId);
    if (!digest)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(`the OpenPGP digest algorithm ${digestId} is not supported`);
    fields.bytes(2); // The start of the digest.
    const readNumber = () => header.algorithm === _key_packet_js__WEBPACK_IMPORTED_MODULE_4__/* .ED25519 */ .OF ? fields.bytes(32) : fields.bigNumber();
    const numbers = family === 'rsa' ? [readNumber()] : [readNumber(), readNumber()];
    if (fields.rest.length > 0)
        throw (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)();
    return { ...header, family, digest, numbers };
}
/** RPM packages were signed in this form until recently. */
function readVersion3(fields) {
    if (fields.number(1) !== 5)
        throw (0,_cms_der_js__WEBPACK_IMPORTED_MODULE_1__/* .malformed */ .Qm)();
    const trailer = fields.bytes(5);
    const issuer = fields.bytes(8).toString('hex').toUpperCase();
    const algorithm = fields.number(1);
    const digestId = fields.number(1);
    const type = trailer.readUInt8(0);
    return { type, algorithm, digestId, issuer, signed: new Map(), unsigned: new Map(), trailer };
}
function readVersion4(fields, body) {
    const type = fields.number(1);
    const algorithm = fields.number(1);
    const digestId = fields.number(1);
    const signed = readSubpackets(fields);
    const covered = body.subarray(0, body.length - fields.rest.length);
    const unsigned = readSubpackets(fields);
    const trailer = Buffer.concat([covered, Buffer.of(4, 0xff), lengthOf(covered)]);
    const all = new Map([...unsigned, ...signed]);
    const named = all.get(SUBPACKET.issuerFingerprint)?.subarray(1) ?? all.get(SUBPACKET.issuerId);
    const issuer = named?.toString('hex', 0, 32).toUpperCase() ?? '';
    return { type, algorithm, digestId, issuer, signed, unsigned, trailer };
}
function readSubpackets(outer) {
    const fields = new _packets_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8(outer.bytes(outer.number(2)));
    const subpackets = new Map();
    while (fields.rest.length > 0) {
        const subpacket = new _packets_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8(fields.bytes(fields.length()));
        const first = subpacket.number(1);
        const type = first & ~CRITICAL;
        if (first & CRITICAL && !UNDERSTOOD.has(type)) {
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .notChecked */ .lb)(`the critical OpenPGP subpacket ${type} is not supported`);
        }
        subpackets.set(type, subpacket.rest);
    }
    return subpackets;
}
/** In four bytes. */
function lengthOf(bytes) {
    const length = Buffer.alloc(4);
    length.writeUInt32BE(bytes.length);
    return length;
}
async function isSignatureOf(signature, { publicKey, algorithm, numberBytes }, content) {
    const { family, digest, numbers, trailer } = signature;
    if (!publicKey || _key_packet_js__WEBPACK_IMPORTED_MODULE_4__/* .FAMILIES */ .BU.get(algorithm) !== family)
        return false;
    if (numbers.some(({ length }) => length > numberBytes))
        return false;
    // OpenPGP drops the leading zeros that OpenSSL needs.
    const value = Buffer.concat(numbers.flatMap((number) => [Buffer.alloc(numberBytes - number.length), number]));
    async function* message() {
        yield* content;
        yield trailer;
    }
    if (family === 'eddsa') {
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(digest);
        for await (const chunk of message())
            hash.update(chunk);
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.verify)(null, hash.digest(), publicKey, value);
    }
    const scheme = family === 'rsa' ? 'rsa-pkcs1' : 'ecdsa-p1363';
    return (await (0,_cms_signature_value_js__WEBPACK_IMPORTED_MODULE_2__/* .findMethod */ .X)([{ scheme, digest }], publicKey, value, message())) !== undefined;
}


/***/ }),

/***/ 55326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ packageOpener)
/* harmony export */ });
/* unused harmony export openZip */
/* harmony import */ var _core_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(32735);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(26067);
/* harmony import */ var _files_zip_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(27605);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(96072);
/* harmony import */ var _zip_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(97207);





/** `open` for a zip-based package. It leaves out the entries that signing adds or rewrites. */
function packageOpener(isSignaturePart, { hasEncodedNames = false } = {}) {
    return (reader, unpacking) => (0,_zip_js__WEBPACK_IMPORTED_MODULE_2__/* .withZip */ .o7)(reader, async ({ entries }) => {
        const files = entries
            .filter(({ kind, name }) => kind !== 'folder' && !isSignaturePart(name))
            // A link becomes a file that holds its target, so that it is compared and never followed.
            .map((entry) => ({ ...entry, kind: 'file' }));
        if (files.some(({ readable }) => !readable))
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)(_zip_js__WEBPACK_IMPORTED_MODULE_2__/* .UNREADABLE */ .mP);
        unpacking.reserve((0,_core_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .c)(files, ({ size }) => size));
        const unpacked = await (0,_files_zip_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .unpackZip */ .Yg)(reader, files, { ...unpacking, limitBytes: Infinity });
        if (!hasEncodedNames)
            return unpacked;
        return unpacked.map((file) => ({ ...file, name: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodePercent */ .gr)(file.name) }));
    });
}
const openZip = packageOpener(() => false);


/***/ }),

/***/ 97207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ refuseDuplicates),
/* harmony export */   lM: () => (/* binding */ digestOfPart),
/* harmony export */   mP: () => (/* binding */ UNREADABLE),
/* harmony export */   o7: () => (/* binding */ withZip),
/* harmony export */   on: () => (/* binding */ readPart),
/* harmony export */   w4: () => (/* binding */ findEntry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62807);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(31173);
/* harmony import */ var _files_names_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(99172);
/* harmony import */ var _files_zip_damage_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(29171);
/* harmony import */ var _files_zip_listing_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(50624);
/* harmony import */ var _files_zip_reader_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(27605);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(96072);








/** Room for the manifest of a JAR with as many entries as a zip may have here. */
const MOST_PART_BYTES = 64 * 1024 ** 2;
const UNREADABLE = 'it is encrypted, or packed by a rare method';
/** Opens a zip. Damage that is met on the way, also by `use`, makes it broken. */
async function withZip(reader, use) {
    try {
        const entries = await (0,_files_zip_listing_js__WEBPACK_IMPORTED_MODULE_5__/* .listZip */ .o)(reader).catch((error) => {
            const isTooLong = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_ && error.code === 'limit';
            throw isTooLong ? (0,_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)('it holds too many files') : error;
        });
        return await (0,_files_content_js__WEBPACK_IMPORTED_MODULE_2__/* .withFile */ .D4)(reader.path, 'r', (file) => use({ reader, file, entries }));
    }
    catch (error) {
        if (error instanceof _files_zip_damage_js__WEBPACK_IMPORTED_MODULE_4__/* .DamagedZipError */ .h)
            throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .broken */ .mw)(`the zip is damaged: ${error.reason}`);
        throw error;
    }
}
function findEntry({ entries }, name) {
    return entries.find((entry) => entry.name === name);
}
/** Programs differ in which of two such entries they take, so no signature vouches for either. */
function refuseDuplicates({ entries }) {
    const names = entries.filter(({ kind }) => kind !== 'folder').map(({ name }) => name);
    const clash = (0,_files_names_js__WEBPACK_IMPORTED_MODULE_3__/* .findClash */ .RZ)(names, (name) => name);
    if (clash)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .broken */ .mw)(`it holds two entries named ${clash[0]}`);
}
/** The whole content of a manifest, a signature or another small part. */
async function readPart(zip, entry) {
    if (entry.size > MOST_PART_BYTES)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)(`${entry.name} is too large to read`);
    const chunks = [];
    await streamPart(zip, entry, (chunk) => chunks.push(Buffer.from(chunk)));
    return Buffer.concat(chunks);
}
async function digestOfPart(zip, entry, name) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(name);
    await streamPart(zip, entry, (chunk) => hash.update(chunk));
    return hash.digest();
}
function streamPart({ reader, file }, entry, onChunk) {
    if (!entry.readable)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)(UNREADABLE);
    return (0,_files_zip_reader_js__WEBPACK_IMPORTED_MODULE_6__/* .readEntry */ .hB)({ path: reader.path, file }, entry, (chunk) => {
        (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .throwIfAborted */ .Te)(reader.signal);
        onChunk(chunk);
    });
}


/***/ }),

/***/ 96072:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ SignatureProblem),
/* harmony export */   Td: () => (/* binding */ CONTENT_CHANGED),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   YJ: () => (/* binding */ BYTES_FOLLOW),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   mw: () => (/* binding */ broken)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62807);

/** Ends a check early. It never leaves this folder: `verdictOf` turns it into a verdict. */
class SignatureProblem extends Error {
    state;
    constructor(state, reason) {
        super(reason);
        this.state = state;
    }
}
const broken = (reason) => new SignatureProblem('broken', reason);
const notChecked = (reason) => new SignatureProblem('not-checked', reason);
const CONTENT_CHANGED = 'the content is not what was signed';
const BYTES_FOLLOW = 'bytes follow the signature';
/** Runs a check that gives a file's intact signatures, or none if the file is unsigned. */
async function verdictOf(format, check) {
    try {
        const signatures = await check();
        return { format, state: signatures.length > 0 ? 'intact' : 'unsigned', signatures };
    }
    catch (error) {
        if (error instanceof SignatureProblem) {
            return { format, state: error.state, reason: error.message, signatures: [] };
        }
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_ || 'syscall' in Object(error))
            throw error;
        // OpenSSL refuses damaged certificates and keys in many ways, and some only on first use.
        const reason = `the signature cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)})`;
        return { format, state: 'broken', reason, signatures: [] };
    }
}


/***/ }),

/***/ 80236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Uv: () => (/* binding */ streamAll),
/* harmony export */   be: () => (/* binding */ isZero),
/* harmony export */   er: () => (/* binding */ CUT_SHORT),
/* harmony export */   mp: () => (/* binding */ withReader),
/* harmony export */   zy: () => (/* binding */ readHead)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(51455);
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(90802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(62807);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(96072);




const CUT_SHORT = 'the file is cut short';
async function withReader({ path, name }, signal, use) {
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    try {
        const { size } = await file.stat();
        const read = async (start, length) => {
            (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
            if (start + length > size)
                throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
            const buffer = Buffer.allocUnsafe(length);
            for (let filled = 0; filled < length;) {
                const { bytesRead } = await file.read(buffer, filled, length - filled, start + filled);
                if (bytesRead === 0)
                    throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                filled += bytesRead;
            }
            return buffer;
        };
        async function* stream(ranges) {
            for (const [start, end] of ranges) {
                if (end > size)
                    throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .broken */ .mw)(CUT_SHORT);
                // An installer can be in thousands of short pieces, too many to open the file for each.
                if (end - start <= _core_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .E) {
                    yield await read(start, end - start);
                    continue;
                }
                for await (const chunk of (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChunks */ .z)(path, start, end)) {
                    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .throwIfAborted */ .Te)(signal);
                    yield chunk;
                }
            }
        }
        return await use({ path, name, size, signal, read, stream });
    }
    finally {
        await file.close();
    }
}
function readHead(reader, most) {
    return reader.read(0, Math.min(most, reader.size));
}
function streamAll(reader) {
    return reader.stream([[0, reader.size]]);
}
function isZero(bytes) {
    return bytes.every((byte) => byte === 0);
}


/***/ }),

/***/ 68552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ readHeaders)
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(96072);

const LEAD_BYTES = 96;
const MAGIC = '8eade801';
const INTRO_BYTES = 16;
const ENTRY_BYTES = 16;
/** rpm's own limits. */
const MOST_ENTRIES = 0xffff;
const MOST_VALUE_BYTES = 64 * 1024 ** 2;
const damaged = () => (0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .broken */ .mw)("the package's header is damaged");
async function readHeaders(file) {
    const signatures = await readHeader(file, LEAD_BYTES);
    const main = await readHeader(file, Math.ceil(signatures.end / 8) * 8);
    return { signatures, main };
}
async function readHeader(file, start) {
    const intro = await file.read(start, INTRO_BYTES);
    const count = intro.readUInt32BE(8);
    if (intro.toString('hex', 0, 4) !== MAGIC || count > MOST_ENTRIES)
        throw damaged();
    const index = await file.read(start + INTRO_BYTES, count * ENTRY_BYTES);
    const valuesStart = start + INTRO_BYTES + index.length;
    const end = valuesStart + intro.readUInt32BE(12);
    if (end > file.size)
        throw damaged();
    async function read(tag, most) {
        for (let at = 0; at < index.length; at += ENTRY_BYTES) {
            if (index.readUInt32BE(at) !== tag)
                continue;
            const valueStart = valuesStart + index.readUInt32BE(at + 8);
            const length = Math.min(most ?? index.readUInt32BE(at + 12), end - valueStart);
            if (length < 0 || length > MOST_VALUE_BYTES)
                throw damaged();
            return file.read(valueStart, length);
        }
        return undefined;
    }
    return { start, end, read };
}


/***/ }),

/***/ 53942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ hexDigestOf),
/* harmony export */   Ng: () => (/* binding */ holdsAny),
/* harmony export */   OX: () => (/* binding */ withCrlf),
/* harmony export */   Z: () => (/* binding */ asciiOf),
/* harmony export */   oD: () => (/* binding */ readWhole)
/* harmony export */ });
/* unused harmony export MOST_WHOLE_BYTES */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(96072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(80236);
// Questions about a file's bytes that take one pass, in flat memory.



/** The most that is read into memory of a format that cannot be streamed. */
const MOST_WHOLE_BYTES = 48 * 1024 ** 2;
function readWhole(file, most = MOST_WHOLE_BYTES) {
    if (file.size > most)
        throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .notChecked */ .lb)(`it is larger than ${most / 1024 ** 2} MiB`);
    return file.read(0, file.size);
}
/** Whether the file holds one of `marks`. A string is looked for as ASCII and as UTF-16. */
async function holdsAny(file, marks) {
    const needles = marks.flatMap((mark) => typeof mark === 'string' ? [Buffer.from(mark), Buffer.from(mark, 'utf16le')] : [mark]);
    const overlap = Math.max(...needles.map(({ length }) => length));
    let carried = Buffer.alloc(0);
    for await (const chunk of (0,_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .streamAll */ .Uv)(file)) {
        const window = Buffer.concat([carried, chunk]);
        if (needles.some((needle) => window.includes(needle)))
            return true;
        carried = window.subarray(-overlap);
    }
    return false;
}
async function hexDigestOf(algorithm, content) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm);
    for await (const chunk of content)
        hash.update(chunk);
    return hash.digest('hex');
}
/** Text with CRLF for every line end, which is the form that OpenPGP and S/MIME sign. */
async function* withCrlf(content) {
    let held = '';
    for await (const chunk of content) {
        const text = held + Buffer.from(chunk).toString('latin1');
        held = text.endsWith('\r') ? '\r' : '';
        yield Buffer.from(text.slice(0, text.length - held.length).replace(/\r?\n/g, '\r\n'), 'latin1');
    }
    yield Buffer.from(held);
}
/** The ASCII in `bytes`, whether they are UTF-8 or UTF-16, from the first visible character on. */
function asciiOf(bytes) {
    return bytes
        .toString('latin1')
        .replace(/[^\t\n\r -~]/g, '')
        .trimStart();
}


/***/ }),

/***/ 45978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  ou: () => (/* binding */ SEVEN_ZIP_MARK),
  B5: () => (/* binding */ unpackWithSevenZip)
});

// UNUSED EXPORTS: openSevenZip

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __nccwpck_require__(40332);
// EXTERNAL MODULE: ./build/core/lists.js
var lists = __nccwpck_require__(32735);
// EXTERNAL MODULE: ./build/files/names.js
var names = __nccwpck_require__(99172);
// EXTERNAL MODULE: ./build/formats/problem.js
var problem = __nccwpck_require__(96072);
// EXTERNAL MODULE: ./build/formats/splitter.js
var formats_splitter = __nccwpck_require__(80148);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __nccwpck_require__(33684);
;// CONCATENATED MODULE: ./build/formats/seven-zip/program.js






const NAMES = paths/* IS_WINDOWS */.H8 ? ['7z.exe', '7zz.exe'] : ['7zz', '7z'];
const DAMAGE = /Data Error|CRC Failed|Unexpected end|Headers Error/i;
const MOST_MESSAGE_LENGTH = 10_000;
/** Where 7-Zip is, and all that it gets of the environment, which holds tokens. */
function findSevenZip() {
    // eslint-disable-next-line no-restricted-properties -- These say where programs are installed.
    const { PATH = '', ProgramFiles, SystemRoot } = process.env;
    const folders = PATH.split(external_node_path_.delimiter);
    if (paths/* IS_WINDOWS */.H8 && ProgramFiles)
        folders.push(external_node_path_.join(ProgramFiles, '7-Zip'));
    // The working directory, where Windows looks first, can hold files that were just downloaded.
    const program = folders
        .filter((folder) => external_node_path_.isAbsolute(folder))
        .flatMap((folder) => NAMES.map((name) => external_node_path_.join(folder, name)))
        .find((candidate) => (0,external_node_fs_.existsSync)(candidate));
    return program ? { program, env: { PATH, SystemRoot, LC_ALL: 'C.UTF-8' } } : undefined;
}
/** What 7-Zip writes to its standard output. It throws at the end if 7-Zip has failed. */
async function* runSevenZip(args, subject, signal) {
    (0,errors/* throwIfAborted */.Te)(signal);
    const found = findSevenZip();
    if (!found)
        throw (0,problem/* notChecked */.lb)(`opening ${subject} needs 7-Zip (7z or 7zz), which was not found`);
    const child = (0,external_node_child_process_.spawn)(found.program, args, {
        env: found.env,
        signal,
        stdio: ['ignore', 'pipe', 'pipe'],
        windowsHide: true,
    });
    let messages = '';
    const note = (text) => {
        messages = (messages + text).slice(-MOST_MESSAGE_LENGTH);
    };
    child.stderr.setEncoding('utf8').on('data', note);
    child.on('error', (error) => note((0,errors/* messageOf */.bD)(error)));
    const closed = new Promise((resolve) => child.on('close', resolve));
    try {
        yield* child.stdout;
        const status = await closed;
        (0,errors/* throwIfAborted */.Te)(signal);
        if (status === 0)
            return;
        if (/password/i.test(messages))
            throw (0,problem/* notChecked */.lb)('it is encrypted');
        const [damage] = DAMAGE.exec(messages) ?? [];
        if (damage)
            throw (0,problem/* broken */.mw)(`7-Zip finds it damaged (${damage.toLowerCase()})`);
        throw (0,problem/* notChecked */.lb)(`7-Zip could not open it as ${subject}`);
    }
    finally {
        child.kill('SIGKILL');
        await closed;
    }
}

;// CONCATENATED MODULE: ./build/formats/seven-zip/open.js
// 7-Zip never writes a file here. It sends all contents through a pipe, and its listing says where
// to cut them. So no name or link in an archive has a say in where anything lands.







/** The types of archive by 7-Zip's names for them. It is never left to guess one. */
const SUBJECTS = {
    '7z': 'a 7z archive',
    nsis: 'an NSIS installer',
    cab: 'a cabinet with LZX or Quantum data',
};
/** The password keeps it from asking for one. Names are in UTF-8, and are taken literally. */
const SWITCHES = ['-pnone', '-sccUTF-8', '-spd', '-ssc'];
const MOST_LISTING_BYTES = 64 * 1024 ** 2;
const SEVEN_ZIP_MARK = '377abcaf271c';
const openSevenZip = (file, unpacking) => unpackWithSevenZip(file.path, '7z', unpacking);
async function unpackWithSevenZip(archive, type, unpacking) {
    const run = (...args) => runSevenZip([...args, `-t${type}`, ...SWITCHES, '--', external_node_path_.resolve(archive)], SUBJECTS[type], unpacking.signal);
    const listed = await list(run);
    unpacking.reserve((0,lists/* sum */.c)(listed, ({ size }) => size ?? 0));
    const files = [];
    for (const entry of listed) {
        const size = entry.size ?? (await measure(run, entry, listed, unpacking));
        files.push({ name: (0,names/* tidyName */.qJ)(entry.name), size, path: unpacking.scratch.next() });
    }
    const output = run('x', '-so');
    try {
        const splitter = new formats_splitter/* Splitter */.O(output);
        for (const file of files)
            await splitter.save(file.size, file.path);
        if (!(await splitter.isAtEnd()))
            throw (0,problem/* notChecked */.lb)('7-Zip unpacks more than it lists');
    }
    finally {
        await output.return(undefined);
    }
    return files;
}
async function list(run) {
    const chunks = [];
    let length = 0;
    for await (const chunk of run('l', '-slt', '-ba')) {
        length += chunk.length;
        if (length > MOST_LISTING_BYTES)
            throw (0,problem/* notChecked */.lb)('it holds too many files');
        chunks.push(chunk);
    }
    const listed = [];
    for (const record of Buffer.concat(chunks)
        .toString()
        .split(/\r?\n\r?\n/)) {
        const name = /^Path = ([^\r\n]*)/m.exec(record)?.[1];
        const size = /^Size = (\d+)/m.exec(record)?.[1];
        const isFolder = /^(Folder = \+|Attributes = [A-Z]*D)/m.test(record);
        if (name === undefined || isFolder)
            continue;
        listed.push({ name, size: size === undefined ? undefined : Number(size) });
    }
    if (listed.length > limits/* LIMITS */.b1.files)
        throw (0,problem/* notChecked */.lb)('it holds too many files');
    return listed;
}
/** Finds a file's size by unpacking it, and reserves that. */
async function measure(run, entry, listed, unpacking) {
    // Files can only be asked for by name, so those of the same name come along.
    const namesakes = listed.filter((other) => other !== entry && other.name === entry.name);
    if (namesakes.some(({ size }) => size === undefined)) {
        throw (0,problem/* notChecked */.lb)(`it holds several files named ${entry.name}, which 7-Zip cannot give apart`);
    }
    let total = 0;
    for await (const chunk of run('x', '-so', `-i!${entry.name}`)) {
        unpacking.reserve(chunk.length);
        total += chunk.length;
    }
    return Math.max(total - (0,lists/* sum */.c)(namesakes, ({ size }) => size ?? 0), 0);
}


/***/ }),

/***/ 24897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var _cms_certificate_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(66206);
/* harmony import */ var _cms_signer_check_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(43798);
/* harmony import */ var _cms_timestamp_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(53085);



/** Checks that a CMS signer signed `content`, and describes the signature with its timestamp. */
async function signatureOf(signer, envelope, content) {
    const { certificate, digest } = await (0,_cms_signer_check_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSigner */ .JQ)(signer, envelope, [content]);
    return (0,_cms_certificate_js__WEBPACK_IMPORTED_MODULE_0__/* .describeSignature */ .iL)(certificate, digest, await (0,_cms_timestamp_js__WEBPACK_IMPORTED_MODULE_2__/* .timestampOf */ .U)(signer, envelope.certificates));
}


/***/ }),

/***/ 80148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Splitter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9641);
/* harmony import */ var _files_content_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(31173);
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(96072);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(80236);





/** Cuts a stream that holds files end to end into those files. */
class Splitter {
    #chunks;
    #rest = Buffer.alloc(0);
    constructor(chunks) {
        this.#chunks = chunks;
    }
    /** Writes the next `size` bytes to a new file. */
    save(size, path) {
        return (0,_files_content_js__WEBPACK_IMPORTED_MODULE_1__/* .withFile */ .D4)(path, 'w', (file) => this.#take(size, (piece) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, piece)));
    }
    skip(size) {
        return this.#take(size, () => undefined);
    }
    async isAtEnd() {
        while (this.#rest.length === 0) {
            const next = await this.#chunks.next();
            if (next.done)
                return true;
            this.#rest = next.value;
            (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_4__/* .noteGarbage */ .C)(this.#rest.length);
        }
        return false;
    }
    async #take(size, use) {
        for (let left = size; left > 0;) {
            if (await this.isAtEnd())
                throw (0,_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .broken */ .mw)(_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .CUT_SHORT */ .er);
            const piece = this.#rest.subarray(0, left);
            use(piece);
            this.#rest = this.#rest.subarray(piece.length);
            left -= piece.length;
        }
    }
}


/***/ }),

/***/ 19584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ checkHashLength),
  X: () => (/* binding */ hashSigner)
});

// EXTERNAL MODULE: ./build/api/hash-routes.js
var hash_routes = __nccwpck_require__(87518);
// EXTERNAL MODULE: ./build/api/signing-routes.js + 1 modules
var signing_routes = __nccwpck_require__(54881);
// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/formats/cms/certificate.js
var certificate = __nccwpck_require__(66206);
// EXTERNAL MODULE: ./build/formats/digests.js
var digests = __nccwpck_require__(13102);
// EXTERNAL MODULE: ./build/signing/request/tracked.js
var tracked = __nccwpck_require__(51280);
// EXTERNAL MODULE: ./build/verify/signer.js
var signer = __nccwpck_require__(65876);
// EXTERNAL MODULE: ./build/formats/cms/rsa-padding.js
var rsa_padding = __nccwpck_require__(7635);
;// CONCATENATED MODULE: ./build/hash-signing/hash-signature.js



/** What precedes the hash in a DigestInfo: RFC 8017, section 9.2. */
const DIGEST_INFO = {
    sha1: '3021300906052b0e03021a05000414',
    sha256: '3031300d060960864801650304020105000420',
    sha384: '3041300d060960864801650304020205000430',
    sha512: '3051300d060960864801650304020305000440',
};
const CURVES = { prime256v1: 'p256', secp384r1: 'p384', secp521r1: 'p521' };
/** Throws for a key whose signatures cannot be verified, so that none is spent on it. */
async function hashVerifier(key, { scheme, digest }) {
    if (scheme === 'ecdsa-der' || scheme === 'ecdsa-p1363') {
        return ecdsaVerifier(key, scheme === 'ecdsa-der' ? 'der' : 'compact');
    }
    const length = Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8);
    return (hash, signature) => {
        if (signature.length !== length)
            return false;
        if (scheme === 'rsa-pkcs1') {
            return ((0,rsa_padding/* openPkcs1 */.l)(key, signature)?.toString('hex') === DIGEST_INFO[digest] + hash.toString('hex'));
        }
        const parts = (0,rsa_padding/* openPss */.t)(key, signature, digest);
        return (parts?.seed.equals((0,digests/* digestOf */.ol)(digest, Buffer.concat([Buffer.alloc(8), hash, parts.salt]))) ??
            false);
    };
}
async function ecdsaVerifier(key, format) {
    const { namedCurve = 'unknown' } = key.asymmetricKeyDetails ?? {};
    const name = Object.entries(CURVES).find(([known]) => known === namedCurve)?.[1];
    if (!name) {
        throw new errors/* SignstepError */.C_('verification', `Signatures on the curve ${namedCurve} cannot be verified.`, {
            hint: 'Set verify: false, and check the signature with another tool. Nothing was signed.',
        });
    }
    const curve = (await __nccwpck_require__.e(/* import() */ 372).then(__nccwpck_require__.bind(__nccwpck_require__, 23372)))[name];
    const { x = '', y = '' } = key.export({ format: 'jwk' });
    const point = Buffer.concat([
        Buffer.of(4),
        Buffer.from(x, 'base64url'),
        Buffer.from(y, 'base64url'),
    ]);
    const plain = (bytes) => Uint8Array.from(bytes);
    return (hash, signature) => {
        try {
            return curve.verify(plain(signature), plain(hash), plain(point), {
                prehash: false,
                lowS: false,
                format,
            });
        }
        catch {
            // It throws for a signature of the wrong shape.
            return false;
        }
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
;// CONCATENATED MODULE: ./build/hash-signing/policy-key.js




async function readPolicyKey(api, submission) {
    const { projectSlug, signingPolicySlug } = submission;
    const nameOf = (slugs) => `${slugs.projectSlug}/${slugs.signingPolicySlug}`;
    const policy = (await (0,hash_routes/* readMyPolicies */.n)(api, { projectSlug, signingPolicySlug })).find((each) => nameOf(each).toLowerCase() === nameOf(submission).toLowerCase());
    if (!policy) {
        const others = await (0,hash_routes/* readMyPolicies */.n)(api.within(api.context, 0)).catch(() => []);
        const list = others.length > 0 ? ` It may use ${(0,core_text/* listNames */.Zv)(others.map(nameOf))}.` : '';
        throw new errors/* SignstepError */.C_('refused', `The token may not sign hashes under ${nameOf(submission)}.`, {
            hint: `Check project-slug and signing-policy-slug, and that the token's user is a submitter of the policy.${list}`,
        });
    }
    const certificate = parsed(policy.certificateBytes, (bytes) => new external_node_crypto_.X509Certificate(bytes));
    const publicKey = certificate?.publicKey ?? publicKeyOf(policy);
    const named = policy.keyType ?? publicKey?.asymmetricKeyType ?? 'unknown';
    if (/^rsa/i.test(named))
        return { type: 'Rsa', publicKey, certificate };
    if (/^ec/i.test(named))
        return { type: 'Ecdsa', publicKey, certificate };
    throw new errors/* SignstepError */.C_('refused', `The key of ${nameOf(submission)} is of the type ${named}.`, {
        hint: 'Hash signing takes a policy with an RSA or ECDSA key.',
    });
}
/** The service's documents do not say in which form `publicKeyBytes` comes. */
function publicKeyOf({ publicKeyBytes, rsaParameters }) {
    const fromDer = (type) => parsed(publicKeyBytes, (key) => (0,external_node_crypto_.createPublicKey)({ key, format: 'der', type }));
    const fromNumbers = (modulus) => {
        const e = Buffer.from(rsaParameters?.publicExponent ?? '', 'base64').toString('base64url');
        return (0,external_node_crypto_.createPublicKey)({
            key: { kty: 'RSA', n: modulus.toString('base64url'), e },
            format: 'jwk',
        });
    };
    return fromDer('spki') ?? fromDer('pkcs1') ?? parsed(rsaParameters?.modulus, fromNumbers);
}
function parsed(base64, parse) {
    try {
        return base64 ? parse(Buffer.from(base64, 'base64')) : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(48161);
;// CONCATENATED MODULE: ./build/hash-signing/source-process.js

/** The real command line is left out: the service keeps this, and arguments can hold secrets. */
function sourceProcess() {
    const word = (text) => text.slice(0, 100) || 'unknown';
    const operatingSystem = {
        type: word(external_node_os_.type()),
        version: word(external_node_os_.release()),
        architecture: word(external_node_os_.arch()),
    };
    try {
        return { commandLine: 'signstep hash', user: word(external_node_os_.userInfo().username), operatingSystem };
    }
    catch {
        // A container's user may have no name.
        return { commandLine: 'signstep hash', operatingSystem };
    }
}

;// CONCATENATED MODULE: ./build/hash-signing/signer.js











const WIRE_NAMES = { sha1: 'Sha1', sha256: 'Sha256', sha384: 'Sha384', sha512: 'Sha512' };
function checkHashLength(hash, digest) {
    if (hash.length === digests/* DIGEST_BYTES */.x4[digest])
        return;
    const message = `A ${digest} hash has ${digests/* DIGEST_BYTES */.x4[digest]} bytes, and this one has ${hash.length}.`;
    throw new errors/* SignstepError */.C_('usage', message, {
        hint: 'Pass the hash as bytes, not as text, and name its algorithm in hash-algorithm.',
    });
}
/** Finds the policy's key, and all that could go wrong with it before a signature is spent. */
async function hashSigner(settings, api, context) {
    const { submission, digest } = settings;
    const key = await readPolicyKey(api, submission);
    const { method, data } = methodFor(key, settings);
    const signatures = key.certificate ? [(0,certificate/* describeSignature */.iL)(key.certificate, digest, null)] : [];
    const { expectedSigners } = settings;
    if (expectedSigners.length > 0 && !(0,signer/* anyMatchesSigner */.U)(signatures, expectedSigners)) {
        const actual = signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`).join() || 'not known';
        throw new errors/* SignstepError */.C_('verification', `The policy's certificate is ${actual}, which is not expected-signer.`, {
            hint: 'Check signing-policy-slug and expected-signer. Nothing was signed.',
        });
    }
    const isValid = settings.verify ? await verifierFor(key, method) : undefined;
    (0,core_context/* log */.Rm)(context, 'info', `Signing with ${method.scheme} and ${digest}.`);
    return {
        verdict: isValid && { format: 'raw', state: 'intact', signatures },
        async sign(hash, index) {
            checkHashLength(hash, digest);
            const { projectSlug, signingPolicySlug, artifactConfigurationSlug, description } = submission;
            const reply = await (0,hash_routes/* signHash */.Q)(api, {
                projectSlug,
                signingPolicySlug,
                artifactConfigurationSlug,
                description,
                hashSigningData: {
                    ...data,
                    hash: hash.toString('base64'),
                    metadata: { sourceProcess: sourceProcess() },
                },
            });
            const { signingRequestId: id, webLink } = reply;
            const downloadUrl = (0,signing_routes/* artifactUrl */.Wk)(api, id, 'Signed').href;
            const request = {
                index,
                id,
                webLink,
                downloadUrl,
                isOwn: true,
                cancelIfAbandoned: false,
                isSubmitted: true,
                status: undefined,
            };
            (0,tracked/* announce */.iP)(request, context);
            (0,tracked/* recordStatus */.Ms)(request, { status: 'Completed', workflowStatus: undefined, isFinalStatus: true }, context);
            const signature = Buffer.from(reply.signature, 'base64');
            if (isValid?.(hash, signature) === false) {
                const message = "Verification failed. The signature does not fit the hash and the policy's public key.";
                throw new errors/* SignstepError */.C_('verification', message, {
                    hint: 'No file was changed.',
                    requestId: id,
                });
            }
            return { signature, request: { id, webLink, downloadUrl, status: 'Completed' } };
        },
    };
}
function methodFor({ type }, { digest, padding, format }) {
    if (type === 'Rsa') {
        const paddingMode = padding === 'pss' ? 'Pss' : 'Pkcs1';
        const rsaOptions = { paddingMode, hashAlgorithmName: WIRE_NAMES[digest] };
        return {
            method: { scheme: `rsa-${padding}`, digest },
            data: { hash: '', signatureAlgorithm: type, rsaOptions },
        };
    }
    const ecdsaOptions = { signatureFormat: format === 'asn1' ? 'Asn1' : 'Ieee' };
    const scheme = format === 'asn1' ? 'ecdsa-der' : 'ecdsa-p1363';
    return { method: { scheme, digest }, data: { hash: '', signatureAlgorithm: type, ecdsaOptions } };
}
function verifierFor({ publicKey }, method) {
    if (publicKey)
        return hashVerifier(publicKey, method);
    throw new errors/* SignstepError */.C_('verification', "The service gave no usable form of the policy's public key.", {
        hint: 'Set verify: false, and check the signature with another tool. Nothing was signed.',
    });
}


/***/ }),

/***/ 21601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ parseUrl),
/* harmony export */   Ut: () => (/* binding */ isSecure),
/* harmony export */   mR: () => (/* binding */ appendPath)
/* harmony export */ });
/* unused harmony export isLoopback */
function isLoopback({ hostname }) {
    return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}
/** HTTPS only, loopback aside. */
function isSecure(url) {
    return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}
function parseUrl(text, base) {
    return URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
}
/** `base` with `path` after its own path, which `new URL(path, base)` would replace. */
function appendPath(base, path) {
    return new URL(`${base.origin}${base.pathname.replace(/\/+$/, '')}/${path.replace(/^\/+/, '')}`);
}


/***/ }),

/***/ 25621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ bytesBody),
/* harmony export */   J9: () => (/* binding */ jsonBody),
/* harmony export */   hh: () => (/* binding */ fileBody)
/* harmony export */ });
/* harmony import */ var _core_chunks_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(90802);

function bytesBody(bytes, contentType = 'application/octet-stream') {
    return { contentType, length: bytes.length, chunks: () => [bytes] };
}
function jsonBody(value) {
    return bytesBody(Buffer.from(JSON.stringify(value)), 'application/json');
}
function fileBody(path, length) {
    return { contentType: 'application/octet-stream', length, chunks: () => (0,_core_chunks_js__WEBPACK_IMPORTED_MODULE_0__/* .readChunks */ .z)(path) };
}


/***/ }),

/***/ 57561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ saveReply)
/* harmony export */ });
/* unused harmony export dispositionName */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(73024);
/* harmony import */ var _core_garbage_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9641);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(66221);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(21277);





const ERROR_MEMBERS = ['error', 'errors', 'message', 'title', 'detail'];
const LARGEST_ERROR_BYTES = 4096;
/** Writes an answer to a file, hashing on the way. */
async function saveReply(reply, target) {
    if (reply.status !== 200)
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', `the answer is HTTP ${reply.status}`);
    const fileName = dispositionName(reply.headers['content-disposition']);
    const mayBePage = /\.x?html?$/i.test(fileName ?? '');
    const hash = target.wantsHash?.(fileName) ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256') : undefined;
    target.checkSize?.(Number(reply.headers['content-length']) || 0);
    let size = 0;
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(target.path, 'w');
    try {
        await reply.consume((chunk) => {
            // The content type cannot be trusted, so a proxy's or a login page is known by its text.
            if (size === 0 && !mayBePage && (0,_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .isWebPage */ .AA)(chunk.toString('utf8', 0, 256))) {
                throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', 'the answer is a web page, not the file');
            }
            size += chunk.length;
            target.checkSize?.(size);
            hash?.update(chunk);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, chunk);
            (0,_core_garbage_js__WEBPACK_IMPORTED_MODULE_4__/* .noteGarbage */ .C)(chunk.length);
        });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    }
    if (size === 0)
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', 'the answer is empty');
    if (fileName === undefined && size <= LARGEST_ERROR_BYTES && isErrorReport(target.path)) {
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('malformed', 'the answer is an error report, not the file');
    }
    const isFramed = 'content-length' in reply.headers || 'transfer-encoding' in reply.headers;
    return { path: target.path, fileName, size, sha256: hash?.digest('hex'), isFramed };
}
function isErrorReport(path) {
    const json = (0,_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'utf8'));
    const members = Object.keys((0,_reply_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(json) ? json : {});
    return members.some((member) => ERROR_MEMBERS.includes(member.toLowerCase()));
}
/** The file name in a Content-Disposition header; `filename*` wins. */
function dispositionName(header = '') {
    const values = new Map();
    for (const match of header.matchAll(/([\w*-]+)\s*=\s*(?:"((?:\\.|[^"\\])*)"|([^;]*))/g)) {
        const [, key = '', quoted, bare = ''] = match;
        values.set(key.toLowerCase(), quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim());
    }
    const encoded = /^[\w-]*'[\w-]*'(.+)$/.exec(values.get('filename*') ?? '')?.[1];
    const bytes = encoded?.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16))) ?? values.get('filename');
    if (!bytes)
        return undefined;
    // Node hands over a header's bytes as Latin-1, and most servers mean UTF-8.
    const utf8 = Buffer.from(bytes, 'latin1').toString();
    return utf8.includes('\ufffd') ? bytes : utf8;
}


/***/ }),

/***/ 39927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  y: () => (/* binding */ Endpoint)
});

// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
// EXTERNAL MODULE: ./build/http/fault.js
var http_fault = __nccwpck_require__(66221);
// EXTERNAL MODULE: ./build/http/address.js
var address = __nccwpck_require__(21601);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __nccwpck_require__(37067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __nccwpck_require__(44708);
// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __nccwpck_require__(44942);
;// CONCATENATED MODULE: ./build/http/attempt.js





const clients = new Map();
/** The client's agent knows the proxy variables. Its own requests cannot tell sent from unsent. */
function agentFor(url, keepAlive) {
    const key = `${url.origin} ${String(keepAlive)}`;
    const client = clients.get(key) ?? new lib/* HttpClient */.Qq(undefined, [], { keepAlive });
    clients.set(key, client);
    return client.getAgent(url.href);
}
/** Sends one request, and gives its answer as soon as the headers are there. */
function attempt(options) {
    const { url, method, body, signal } = options;
    const secure = url.protocol === 'https:';
    const headers = { ...options.headers };
    if (body)
        headers['Content-Type'] = body.contentType;
    if (method !== 'GET')
        headers['Content-Length'] = String(body?.length ?? 0);
    return new Promise((resolve, reject) => {
        let sent = false;
        let answered = false;
        const agent = agentFor(url, options.reuseConnection);
        const request = (secure ? external_node_https_ : external_node_http_).request(url, { method, headers, agent, signal });
        // A request that waits for a proxy's tunnel has no socket yet, and would not notice the signal.
        signal.addEventListener('abort', () => reject((0,http_fault/* networkFault */.T4)('aborted', sent)), { once: true });
        request.on('error', (error) => reject((0,http_fault/* networkFault */.T4)(error, sent)));
        request.on('response', (response) => {
            answered = true;
            resolve(response);
        });
        request.once('socket', (socket) => {
            whenConnected(socket, secure && !request.reusedSocket, () => {
                const beforeLastByte = () => {
                    sent = true;
                    options.onSent();
                };
                writeBody(request, options, beforeLastByte).catch((error) => {
                    if (answered)
                        return;
                    reject(error);
                    request.destroy();
                });
            });
        });
    });
}
function whenConnected(socket, awaitsHandshake, then) {
    if (awaitsHandshake)
        socket.once('secureConnect', then);
    else if (socket.connecting)
        socket.once('connect', then);
    else
        then();
}
async function writeBody(request, options, beforeLastByte) {
    const length = options.body?.length ?? 0;
    let written = 0;
    let interrupt = () => undefined;
    request.once('close', () => interrupt());
    if (length === 0)
        beforeLastByte();
    for await (const chunk of options.body?.chunks() ?? []) {
        if (request.destroyed)
            return;
        written += chunk.length;
        if (written > length)
            break;
        if (written === length)
            beforeLastByte();
        await new Promise((resolve) => {
            interrupt = resolve;
            request.write(chunk, () => resolve());
        });
        options.onUpload(written);
    }
    if (written !== length)
        throw (0,errors/* changedWhileRead */.a4)('A file');
    request.end();
}

;// CONCATENATED MODULE: ./build/http/redirects.js




const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** One attempt, through its redirects. */
async function followRedirects(first, credentials) {
    let { url } = first;
    let trusted = true;
    for (let count = 0; count <= MOST_REDIRECTS; count++) {
        if (!(0,address/* isSecure */.Ut)(url)) {
            throw new http_fault/* Fault */.vC('lasting', `it leads to ${(0,core_text/* publicUrl */.x6)(url)}, which is not HTTPS`, {
                hint: 'signstep uses HTTPS only, loopback aside. Have the server give HTTPS links.',
            });
        }
        // Once another origin has had a say in where the call goes, the token stays out of it.
        trusted &&= url.origin === credentials.origin;
        const authorization = trusted ? { Authorization: `Bearer ${credentials.token}` } : undefined;
        const response = await attempt({
            ...first,
            url,
            headers: { ...first.headers, ...authorization },
        });
        const status = response.statusCode ?? 0;
        if (!REDIRECTS.includes(status))
            return { response, hadToken: trusted };
        response.destroy();
        const next = (0,address/* parseUrl */.Dl)(response.headers.location ?? '//', url);
        if (!next)
            throw new http_fault/* Fault */.vC('malformed', `the redirect (HTTP ${status}) names no address`);
        // A body can hold a token too, so only a GET may leave its origin.
        if (first.method !== 'GET' && (status < 307 || next.origin !== url.origin)) {
            throw new http_fault/* Fault */.vC('lasting', `it was redirected (HTTP ${status}) to ${(0,core_text/* publicUrl */.x6)(next)}`, {
                hint: 'Such a redirect is not followed. If the service has moved, configure its new address.',
            });
        }
        url = next;
    }
    throw new http_fault/* Fault */.vC('lasting', `it was redirected more than ${MOST_REDIRECTS} times`, {
        hint: 'Check the address.',
    });
}

// EXTERNAL MODULE: ./build/http/reply.js
var http_reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/http/retry.js
var retry = __nccwpck_require__(44675);
// EXTERNAL MODULE: ./build/http/watchdog.js
var http_watchdog = __nccwpck_require__(46434);
;// CONCATENATED MODULE: ./build/http/call.js







/** How proxies word a 503 for a request that they had passed on already. */
const CUT_BEHIND_PROXY = /reset reason: (connection termination|remote reset|local reset)|first byte timeout|backend (read|fetch) (error|failed)/i;
const TOKEN_WITHHELD = 'The service sent this call to another origin than the configured one, so it went without the token. If that is the right address, configure it.';
/** One attempt of a call, from the first byte out to the last byte in. */
async function runAttempt(call, options, context) {
    const { transfer, repeatable, method, url, body } = call;
    const watchdog = (0,http_watchdog/* startWatchdog */.M)(options.limitMs, context.clock, context.signal);
    const state = { sent: false };
    const report = (direction, bytes, totalBytes) => {
        if (transfer?.direction !== direction)
            return;
        watchdog.feed();
        options.onProgress(bytes);
        const { name } = transfer;
        context.emit({ type: 'progress', direction: transfer.direction, name, bytes, totalBytes });
    };
    try {
        const { response, hadToken } = await followRedirects({
            url,
            method,
            body,
            headers: { Accept: call.accept ?? 'application/json, */*', 'User-Agent': 'signstep' },
            reuseConnection: repeatable,
            signal: watchdog.signal,
            onUpload: (bytes) => report('upload', bytes, body?.length),
            onSent() {
                state.sent = true;
            },
        }, options.credentials);
        if ((response.statusCode ?? 0) >= 300) {
            throw await statusFault(call, (0,http_reply/* toReply */.OS)(response, () => undefined), hadToken);
        }
        const length = Number(response.headers['content-length']) || undefined;
        return await call.read((0,http_reply/* toReply */.OS)(response, (bytes) => report('download', bytes, length)));
    }
    catch (error) {
        if (context.signal.aborted) {
            if (repeatable || !state.sent)
                throw (0,errors/* abortedError */.ip)();
            const doubt = `${call.what} was under way, and may have taken effect.`;
            throw (0,errors/* addHint */.hG)((0,errors/* abortedError */.ip)(), `${doubt} ${call.whereToLook ?? ''}`.trim());
        }
        if (!(error instanceof http_fault/* Fault */.vC) || error.details.status)
            throw error;
        if (error.kind === 'lasting' && state.sent && !repeatable) {
            throw new http_fault/* Fault */.vC('malformed', error.message, error.details);
        }
        if (!watchdog.expired())
            throw error;
        const reason = `no ${transfer ? 'progress' : 'answer'} for ${(0,core_text/* formatDuration */.a3)(options.limitMs)}`;
        throw new http_fault/* Fault */.vC(state.sent ? 'broken' : 'unsent', reason);
    }
    finally {
        watchdog.stop();
    }
}
async function statusFault(call, reply, hadToken) {
    const { status, headers } = reply;
    // The status counts even where its text is lost.
    const text = await (0,http_reply/* readText */.yR)(reply).catch(() => '');
    const { reason, lasting, ...refusal } = call.explain(status, text);
    const mayHaveActed = refusal.mayHaveActed === true || CUT_BEHIND_PROXY.test(text);
    const hint = !hadToken && [401, 403].includes(status) ? TOKEN_WITHHELD : refusal.hint;
    const retryAfterMs = (0,retry/* parseRetryAfter */.mu)(headers['retry-after'], headers.date);
    const details = { status, hint, retryAfterMs, mayHaveActed };
    return new http_fault/* Fault */.vC(lasting ? 'lasting' : 'status', reason, details);
}

;// CONCATENATED MODULE: ./build/http/endpoint.js






/** A server, and the one retry loop that every call to it goes through. */
class Endpoint {
    options;
    proven = false;
    constructor(options) {
        this.options = options;
    }
    redact(text) {
        return (0,core_text/* redact */.E$)(text, this.options.secrets);
    }
    async send(call, context) {
        const { clock, signal } = context;
        const { repeatable, transfer } = call;
        const totalMs = call.retryMs ?? this.options.retryMs;
        const credentials = {
            origin: this.options.url.origin,
            token: call.token ?? this.options.token,
        };
        let startedAt = clock.now();
        let furthest = 0;
        const onProgress = (bytes) => {
            // A transfer that gets further than ever before is slow, not unavailable.
            if (bytes <= furthest)
                return;
            furthest = bytes;
            startedAt = clock.now();
        };
        for (let failures = 1;; failures++) {
            (0,errors/* throwIfAborted */.Te)(signal);
            const limitMs = transfer
                ? (transfer.stallMs ?? (0,retry/* defaultStallMs */.Ax)(totalMs))
                : (0,retry/* attemptLimitMs */.nT)(totalMs, clock.now() - startedAt, repeatable);
            try {
                const result = await runAttempt(call, { credentials, limitMs, onProgress }, context);
                this.proven = true;
                return result;
            }
            catch (fault) {
                if (!(fault instanceof http_fault/* Fault */.vC))
                    throw fault;
                // A stall limit above the total would otherwise leave no restart at all.
                if (transfer && failures === 1 && clock.now() - startedAt >= limitMs) {
                    startedAt = Math.max(startedAt, clock.now() - totalMs / 2);
                }
                const elapsedMs = clock.now() - startedAt;
                const state = { repeatable, failures, elapsedMs, totalMs, proven: this.proven };
                const decision = (0,retry/* decideRetry */.tE)(fault, { ...state, jitter: clock.random() });
                if (decision.action === 'stop')
                    throw this.giveUp(call, fault, decision, failures, totalMs);
                const reason = this.describe(call, fault);
                (0,core_context/* log */.Rm)(context, 'info', `${reason} Trying again in ${(0,core_text/* formatDuration */.a3)(decision.delayMs)}.`);
                context.onRetry?.(reason);
                await clock.sleep(decision.delayMs, signal);
                const outcome = await call.beforeRepeat?.();
                if (outcome)
                    return outcome.result;
            }
        }
    }
    describe(call, fault) {
        return this.redact(`${call.what} failed: ${fault.message}`).replace(/(?<![.!?…])$/, '.');
    }
    giveUp(call, fault, { because }, failures, totalMs) {
        const { status, retryAfterMs, hint } = fault.details;
        const message = this.describe(call, fault);
        const { urlInput, url } = this.options;
        const suspectsAddress = !this.proven && ['malformed', 'unsent'].includes(fault.kind);
        const checkAddress = suspectsAddress && `Check that ${urlInput} (${url.href}) is right.`;
        const error = (code, text, advice) => {
            const hints = [advice, hint, checkAddress].filter(Boolean).join('\n');
            return new (fault.isUnreached ? http_fault/* UnreachedError */.EA : errors/* SignstepError */.C_)(code, text, {
                hint: this.redact(hints) || undefined,
                httpStatus: status,
            });
        };
        if (because === 'refused')
            return error('refused', message);
        if (because === 'hopeless')
            return error('unavailable', message);
        if (because === 'unclear') {
            const doubt = 'It is unknown whether the service acted on it, so it was not repeated.';
            return error('unclear', `${message} ${doubt}`, call.whereToLook);
        }
        const asked = retryAfterMs ? ` The service asks to wait ${(0,core_text/* formatDuration */.a3)(retryAfterMs)}.` : '';
        return error('unavailable', `${message}${asked} Gave up after ${(0,core_text/* plural */.LS)(failures, 'attempt')}.`, `Try again later, or raise service-unavailable-timeout-in-seconds (now ${totalMs / 1000}).`);
    }
}


/***/ }),

/***/ 66221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EA: () => (/* binding */ UnreachedError),
/* harmony export */   T4: () => (/* binding */ networkFault),
/* harmony export */   vC: () => (/* binding */ Fault)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62807);

/** Why one attempt failed. It never leaves the retry loop, which turns it into a SignstepError. */
class Fault extends Error {
    kind;
    details;
    constructor(kind, reason, details = {}) {
        super(reason);
        this.kind = kind;
        this.details = details;
    }
    get isUnreached() {
        return ['unsent', 'unknown-host'].includes(this.kind) || this.details.unconnected === true;
    }
}
/** The error of a call whose last attempt never got to the server. */
class UnreachedError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_ {
}
const BAD_CERTIFICATE = /CERT|SELF_SIGNED|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/;
const NOT_TLS = /wrong version number|packet length too long|unsupported protocol/i;
/** Sorts an error of the network. `sent` says whether the whole request had gone out. */
function networkFault(error, sent) {
    const code = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .systemCode */ .xU)(error) ?? '';
    const message = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).trim();
    if (BAD_CERTIFICATE.test(code)) {
        return new Fault('lasting', `the server's TLS certificate was not accepted (${message})`, {
            hint: "Check the address. For a private authority or an inspecting proxy, name its certificate's PEM file in NODE_EXTRA_CA_CERTS.",
            unconnected: true,
        });
    }
    if (NOT_TLS.test(message)) {
        return new Fault('lasting', 'the server does not speak TLS at that address', {
            hint: 'Check the address and its port.',
            unconnected: true,
        });
    }
    const proxyStatus = /^tunneling socket .*statusCode=(40[137])$/.exec(message)?.[1];
    if (proxyStatus) {
        return new Fault('lasting', `the proxy refused the connection (HTTP ${proxyStatus})`, {
            hint: 'Check the address and credentials in HTTPS_PROXY, or list the host in NO_PROXY.',
            unconnected: true,
        });
    }
    if (code === 'ENOTFOUND') {
        return new Fault('unknown-host', `the host was not found (${message})`, {
            hint: 'Check the address, and the proxy settings of this machine.',
        });
    }
    return sent
        ? new Fault('broken', `the connection broke before the whole answer came (${message})`)
        : new Fault('unsent', `the request could not be sent (${message})`);
}


/***/ }),

/***/ 21277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ isWebPage),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   OS: () => (/* binding */ toReply),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   io: () => (/* binding */ readBytes),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* unused harmony export parseReply */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(77934);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(40332);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(26067);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(66221);




function toReply(response, onBytes) {
    let total = 0;
    return {
        status: response.statusCode ?? 0,
        headers: response.headers,
        consume: (onChunk) => new Promise((resolve, reject) => {
            const cut = (error) => reject((0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .networkFault */ .T4)(error, true));
            if (response.destroyed)
                cut('closed early');
            response.on('error', cut);
            response.on('close', () => cut('closed early'));
            response.on('end', resolve);
            response.on('data', (chunk) => {
                try {
                    onChunk(chunk);
                    total += chunk.length;
                    onBytes(total);
                }
                catch (error) {
                    reject(error);
                    response.destroy();
                }
            });
        }),
    };
}
async function readBytes(reply) {
    const chunks = [];
    let size = 0;
    await reply.consume((chunk) => {
        size += chunk.length;
        if (size > _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.replyBytes) {
            const limit = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z3)(_core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.replyBytes);
            throw new _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('lasting', `the answer is larger than the limit of ${limit} for a reply`, {
                hint: 'Check that the address is that of the service.',
            });
        }
        chunks.push(chunk);
    });
    return Buffer.concat(chunks);
}
async function readText(reply) {
    return new TextDecoder().decode(await readBytes(reply));
}
function isWebPage(start) {
    return /^\s*<(!doctype html|html|head|body|title|meta|h[1-3]|p|div|center|pre)[\s>]/i.test(start);
}
function isObject(json) {
    return typeof json === 'object' && json !== null;
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** The answer as `schema` describes it. Anything else is a fault. */
function parseReply(text, schema) {
    const json = parseJson(text);
    if (json === undefined) {
        if (text.trim() === '')
            throw new _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('malformed', 'the answer is empty, not JSON');
        const kind = isWebPage(text) ? 'a web page' : 'other text';
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('malformed', `the answer is ${kind}, not JSON`);
    }
    const result = valibot__WEBPACK_IMPORTED_MODULE_3__/* .safeParse */ .xLC(schema, json);
    if (result.success)
        return result.output;
    const member = valibot__WEBPACK_IMPORTED_MODULE_3__/* .getDotPath */ .BuJ(result.issues[0]) ?? 'object';
    throw new _fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('malformed', `the answer has no valid ${member}`);
}
async function readJson(reply, schema) {
    return parseReply(await readText(reply), schema);
}


/***/ }),

/***/ 44675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ defaultStallMs),
/* harmony export */   i0: () => (/* binding */ DEFAULT_RETRY_MS),
/* harmony export */   mu: () => (/* binding */ parseRetryAfter),
/* harmony export */   nT: () => (/* binding */ attemptLimitMs),
/* harmony export */   tE: () => (/* binding */ decideRetry)
/* harmony export */ });
/** How long one call is retried, in total, unless the user has said. */
const DEFAULT_RETRY_MS = 600_000;
const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 15_000;
const LONGEST_ATTEMPT_MS = 30_000;
/** An address that has never worked is more likely wrong than down. */
const TRIES_WHEN_UNPROVEN = 5;
/** Statuses that say that the request was not acted on. */
const NOT_ACTED_ON = [408, 429, 503];
function decideRetry(fault, state) {
    const { kind, details } = fault;
    const { status = 0, retryAfterMs = 0 } = details;
    if (kind === 'lasting')
        return { action: 'stop', because: status ? 'refused' : 'hopeless' };
    const isTurnedAway = NOT_ACTED_ON.includes(status);
    const notActedOn = kind === 'unsent' || kind === 'unknown-host' || (isTurnedAway && !details.mayHaveActed);
    if (kind === 'status' && !isTurnedAway && (status < 500 || status === 501)) {
        return { action: 'stop', because: 'refused' };
    }
    if (!notActedOn && !state.repeatable)
        return { action: 'stop', because: 'unclear' };
    const suspectsAddress = !state.proven && (kind === 'malformed' || kind === 'unknown-host');
    if (suspectsAddress && state.failures >= TRIES_WHEN_UNPROVEN) {
        return { action: 'stop', because: 'hopeless' };
    }
    // The last attempt needs time of its own; more of it where cutting it short leaves doubt.
    const reserveMs = Math.min(state.totalMs / 20, state.repeatable ? 1000 : LONGEST_ATTEMPT_MS);
    const spareMs = state.totalMs - state.elapsedMs - reserveMs;
    if (spareMs <= 0 || retryAfterMs > spareMs)
        return { action: 'stop', because: 'out-of-time' };
    const ceilingMs = Math.min(LONGEST_DELAY_MS, state.totalMs / 5);
    const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** (state.failures - 1), ceilingMs);
    const jitteredMs = backoffMs * (0.5 + state.jitter / 2);
    return { action: 'retry', delayMs: Math.min(Math.max(jitteredMs, retryAfterMs), spareMs) };
}
/** How long one attempt of a short call may take: never the whole total. */
function attemptLimitMs(totalMs, elapsedMs, repeatable) {
    if (totalMs === 0)
        return LONGEST_ATTEMPT_MS;
    // Giving up on an unrepeatable call gains no retry, so it gets longer.
    const shareMs = repeatable ? Math.min(LONGEST_ATTEMPT_MS, totalMs / 3) : totalMs / 2;
    return Math.max(Math.min(shareMs, totalMs - elapsedMs), totalMs / 100);
}
/** How long a transfer may go without progress, unless the user has said. */
function defaultStallMs(totalMs) {
    return Math.min(300_000, totalMs / 2 || Infinity);
}
/** `Retry-After` as seconds or as a date. `date` is the answer's own, as clocks can differ. */
function parseRetryAfter(value, date) {
    if (value === undefined)
        return undefined;
    if (/^\s*\d+(\.\d+)?\s*$/.test(value))
        return Number(value) * 1000;
    const ms = Date.parse(value) - (Date.parse(date ?? '') || Date.now());
    return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}


/***/ }),

/***/ 46434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ startWatchdog)
/* harmony export */ });
function startWatchdog(limitMs, clock, parent) {
    const controller = new AbortController();
    let fedAt = clock.now();
    let expired = false;
    function stop() {
        parent.removeEventListener('abort', stop);
        controller.abort();
    }
    function check() {
        if (controller.signal.aborted)
            return;
        const leftMs = fedAt + limitMs - clock.now();
        expired = leftMs <= 0;
        if (expired)
            stop();
        else
            clock.timeout(leftMs).addEventListener('abort', check);
    }
    parent.addEventListener('abort', stop);
    check();
    return {
        signal: controller.signal,
        expired: () => expired,
        feed() {
            fedAt = clock.now();
        },
        stop,
    };
}


/***/ }),

/***/ 41321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/files/paths.js
var paths = __nccwpck_require__(33684);
// EXTERNAL MODULE: ./build/options/read.js
var read = __nccwpck_require__(55129);
// EXTERNAL MODULE: ./build/options/route.js
var options_route = __nccwpck_require__(47652);
// EXTERNAL MODULE: ./build/options/spelling.js
var spelling = __nccwpck_require__(87951);
;// CONCATENATED MODULE: ./build/options/source.js


const SOURCES = [
    'files',
    'githubArtifactId',
    'signingRequestId',
    'resubmitRequestId',
    'artifactUrl',
];
/** Collecting no requests stands for having no source. */
const NO_SOURCE = { kind: 'collect', requests: [] };
function chooseSource(given) {
    refuseWrongSources(given);
    const { options } = given;
    if (options.files)
        return { kind: 'files', lines: options.files, root: options.root, archive: options.archive };
    if (options.githubArtifactId)
        return { kind: 'workflow-artifact', id: options.githubArtifactId };
    if (options.signingRequestId)
        return { kind: 'collect', requests: options.signingRequestId };
    if (options.resubmitRequestId)
        return { kind: 'resubmit', id: options.resubmitRequestId.id };
    if (options.artifactUrl && options.artifactSha256) {
        return { kind: 'link', ...options.artifactUrl, sha256: options.artifactSha256 };
    }
    return NO_SOURCE;
}
function refuseWrongSources(given) {
    const { mode = 'sign' } = given.options;
    const named = SOURCES.filter((name) => given.has(name)).map(spelling/* dashed */.Gg);
    if (named.length > 1) {
        given.refuse(`${named.join(' and ')} are set together, but a step takes one source. Keep one.`);
    }
    else if ((mode === 'verify' || mode === 'hash') && named[0] !== 'files') {
        const instead = named[0] ? `not ${named[0]}` : 'and none are named';
        given.refuse(`mode: ${mode} takes files as its source, ${instead}.`);
    }
    else if (named.length === 0 && mode === 'sign') {
        const fix = given.front === 'action'
            ? `Set one of ${SOURCES.map(spelling/* dashed */.Gg).join(', ')}.`
            : 'Name files, or set artifact-url.';
        given.refuse(`Nothing to sign is named. ${fix}`);
    }
    if (given.has('artifactUrl') !== given.has('artifactSha256')) {
        given.refuse('artifact-url and artifact-sha256 go together. Set both, or neither.');
    }
}

// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var table = __nccwpck_require__(66817);
;// CONCATENATED MODULE: ./build/options/unused.js



const HASHING = ['hashAlgorithm', 'rsaPadding', 'signatureFormat'];
const ABOUT_RESULT = [
    'outputArtifactDirectory',
    'expectedSigner',
    'refresh',
    'checksums',
    'failOn',
    'uploadSignedArtifact',
    'signedArtifactName',
];
/** A warning for options that are set, and that would do nothing without a word. */
function findUnused(given, via) {
    const { mode = 'sign', waitForCompletion } = given.options;
    const notOfMode = table/* OPTION_NAMES */.TM.filter((name) => !(0,table/* isAccepted */.oB)(name, mode) && !HASHING.includes(name));
    const cases = [
        [mode !== 'sign' && mode !== 'check', `with mode: ${mode}`, notOfMode],
        [mode !== 'hash', 'without mode: hash', HASHING],
        [!given.has('files'), 'without files', ['archive', 'alreadySigned', 'root']],
        [
            given.has('resubmitRequestId'),
            'on a resubmitted request',
            ['parameters', 'artifactConfigurationSlug'],
        ],
        [
            mode === 'sign' && waitForCompletion === false,
            'with wait-for-completion: false',
            ABOUT_RESULT,
        ],
        [via === 'connector', 'through the connector', ['description', 'trustedBuildSystemToken']],
    ];
    const isSet = (name) => given.has(name) && given.options[name] !== false;
    return cases.flatMap(([applies, when, names]) => {
        const set = names.filter(isSet).map((name) => (0,spelling/* spell */.lO)(name, given.front));
        if (!applies || set.length === 0)
            return [];
        return `${set.join(' and ')} ${set.length > 1 ? 'have' : 'has'} no effect ${when}.`;
    });
}

;// CONCATENATED MODULE: ./build/options/plan.js







const DEFAULT_STALL_MS = 300_000;
/** Refuses all mistakes in the options together, before anything is done. */
function makePlan(given, host) {
    const { mode = 'sign', via, ifNoToken } = given.options;
    if (ifNoToken === 'skip' && !given.has('apiToken') && mode !== 'verify' && via !== 'sandbox') {
        const reason = 'Nothing is signed, because api-token is empty and if-no-token is skip.';
        return { mode: 'skip', reason: `${reason} ${host.whyNoSecrets ?? ''}`.trim(), warnings: [] };
    }
    const source = chooseSource(given);
    const plan = mode === 'verify' ? planVerifying(given, host) : planOnline(given, source, host);
    given.confirm();
    return plan;
}
function planVerifying(given, { cwd, tempFolder }) {
    const { files = [], root, expectedSigner = [] } = given.options;
    const warnings = findUnused(given, undefined);
    return {
        mode: 'verify',
        lines: files,
        root,
        cwd,
        tempFolder,
        expectedSigners: expectedSigner,
        publicKey: pathOf(cwd, given.options.publicKey),
        failOn: given.options.failOn ?? [],
        ignoreUnsignable: given.options.ignoreUnsignable ?? false,
        warnings,
    };
}
function planOnline(given, source, host) {
    const { options, front } = given;
    const { cwd, tempFolder } = host;
    const route = (0,options_route/* chooseRoute */.X)(given, host.whyNoSecrets);
    const submission = submissionOf(given, route, host);
    const warnings = findUnused(given, route.via);
    const isDropIn = source.kind === 'workflow-artifact' && route.via === 'connector';
    const upload = front === 'action' ? uploadOf(options, isDropIn) : undefined;
    const goesHere = front === 'cli' && source.kind !== 'files';
    const typedFolder = options.outputArtifactDirectory ?? (goesHere ? '.' : undefined);
    const outputFolder = pathOf(cwd, typedFolder);
    const expectedSigners = options.expectedSigner ?? [];
    if (options.verify === false && expectedSigners.length > 0) {
        given.refuse('expected-signer cannot be checked with verify: false. Remove one of the two.');
    }
    if (options.verify === false && options.failOn?.some((kind) => kind !== 'stale')) {
        given.refuse('fail-on cannot be checked with verify: false. Remove one of the two.');
    }
    const common = { route, submission, cwd, tempFolder, outputFolder, expectedSigners, warnings };
    if (options.mode === 'hash') {
        return {
            ...common,
            mode: 'hash',
            upload,
            lines: options.files ?? [],
            root: options.root,
            digest: options.hashAlgorithm ?? 'sha256',
            padding: options.rsaPadding ?? 'pkcs1',
            format: options.signatureFormat ?? 'asn1',
            verify: options.verify ?? true,
        };
    }
    const mode = options.mode === 'check' ? 'check' : 'sign';
    const wait = options.waitForCompletion ?? true;
    const hasPlace = source.kind === 'files' || outputFolder !== undefined;
    const download = wait && (hasPlace || wantsDownload(given, source, upload));
    if (wait && !download && given.has('refresh')) {
        warnings.push('refresh has no effect without output-artifact-directory.');
    }
    // Where the artifact is the only place that the result goes, it cannot be done without.
    if (upload && !hasPlace)
        upload.isRequired = true;
    return {
        ...common,
        mode,
        upload: download && mode === 'sign' ? upload : undefined,
        source,
        wait,
        download,
        waitLimitMs: options.waitForCompletionTimeoutInSeconds,
        retryMs: route.retryMs,
        stallMs: (options.downloadSignedArtifactTimeoutInSeconds ?? DEFAULT_STALL_MS) || Infinity,
        cancelAbandoned: options.cancelAbandoned ?? !isDropIn,
        outputFolder: hasPlace
            ? outputFolder
            : external_node_path_.join(tempFolder, `signed-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`),
        skipDecompress: options.skipDecompress ?? false,
        unpacksAnyZip: isDropIn,
        verify: strictnessOf(options, isDropIn),
        skipSigned: options.alreadySigned === 'skip',
        refresh: download ? (options.refresh ?? []) : [],
        checksums: download ? pathOf(cwd, options.checksums) : undefined,
        tauriPrivateKey: options.tauriPrivateKey,
        tauriPrivateKeyPassword: options.tauriPrivateKeyPassword,
        publicKey: pathOf(cwd, options.publicKey),
        failOn: options.failOn ?? [],
        configurationFile: pathOf(cwd, options.artifactConfigurationFile),
        run: host.run,
        reusesRequest: options.reuseRequest ?? !isDropIn,
    };
}
function pathOf(cwd, typed) {
    return typed === undefined ? undefined : (0,paths/* resolveTyped */.T3)(cwd, typed);
}
function strictnessOf({ verify, expectedSigner, failOn }, isDropIn) {
    if (verify === false)
        return 'off';
    return isDropIn && !verify && !expectedSigner && !failOn?.length ? 'warn' : 'strict';
}
function submissionOf(given, { via }, host) {
    const { options } = given;
    const isCheck = options.mode === 'check';
    if (via !== 'sandbox' && (isCheck || !given.has('signingRequestId'))) {
        if (isCheck || !given.has('resubmitRequestId'))
            given.require(['projectSlug']);
        given.require(['signingPolicySlug']);
    }
    return {
        projectSlug: options.projectSlug ?? (via === 'sandbox' ? 'sandbox' : ''),
        signingPolicySlug: options.signingPolicySlug ?? (via === 'sandbox' ? 'test-signing' : ''),
        artifactConfigurationSlug: options.artifactConfigurationSlug,
        description: options.description ?? host.description,
        parameters: options.parameters,
    };
}
function uploadOf(options, isDropIn) {
    const { signedArtifactName: name, retentionDays: days } = options;
    const isAskedFor = options.uploadSignedArtifact ?? (name === undefined ? undefined : true);
    if (!(isAskedFor ?? !isDropIn))
        return undefined;
    // As for actions/upload-artifact, 0 days means the repository's setting.
    return { name, retentionDays: days === 0 ? undefined : days, isRequired: isAskedFor === true };
}
/** For a result that has no folder to go to. */
function wantsDownload(given, source, upload) {
    if (upload)
        return true;
    if (source.kind === 'workflow-artifact')
        return given.options.verify ?? given.has('expectedSigner');
    if (source.kind !== 'collect' || source.requests.length > 0) {
        given.refuse('output-artifact-directory is missing, so the result would go nowhere. Set it to a folder.');
    }
    return false;
}


/***/ }),

/***/ 55129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   QB: () => (/* binding */ urlSecretsIn),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   WS: () => (/* binding */ GivenOptions)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62807);
/* harmony import */ var _http_address_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(21601);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(87951);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(66817);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(56326);





/** The options of one call, and the mistakes found in them so far. */
class GivenOptions {
    raw;
    front;
    options = {};
    given = new Set();
    mistakes = [];
    constructor(raw, front) {
        this.raw = raw;
        this.front = front;
        for (const name of _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_NAMES */ .TM.filter((each) => !isEmpty(raw[each]))) {
            this.given.add(name);
            try {
                Object.assign(this.options, { [name]: readValue((0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .specOf */ .rI)(name), raw[name]) });
            }
            catch (error) {
                if (!(error instanceof _values_js__WEBPACK_IMPORTED_MODULE_3__/* .Mistake */ .Fp))
                    throw error;
                this.refuse(`${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(name, front)} ${error.message}`);
            }
        }
    }
    /** Whether it was set, even to a value that was refused. */
    has(name) {
        return this.given.has(name);
    }
    require(names) {
        for (const name of names.filter((each) => !this.has(each))) {
            const fix = this.front === 'cli' ? ` Give it, or set ${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .variableFor */ .S_)(name)}.` : '';
            this.refuse(`${(0,_spelling_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(name, this.front)} is missing.${fix}`);
        }
    }
    refuse(mistake) {
        this.mistakes.push(mistake);
    }
    /** Throws all mistakes as one error. */
    confirm() {
        const [first, ...more] = this.mistakes;
        if (first === undefined)
            return;
        const list = this.mistakes.map((mistake) => `\n- ${mistake}`).join('');
        const message = more.length > 0 ? `The inputs have ${more.length + 1} mistakes:${list}` : first;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SignstepError */ .C_('usage', message);
    }
}
function isEmpty(value) {
    if (Array.isArray(value))
        return value.every(isEmpty);
    return typeof value === 'string' ? value.trim() === '' : value === undefined || value === null;
}
function readValue({ parse, take }, value) {
    if (value instanceof URL)
        return parse(value.href);
    if (typeof value !== 'object' || value === null)
        return parse((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(value).trim());
    if (take)
        return take(value);
    return parse((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(value).join('\n').trim());
}
/** Each line of each secret, as it was typed. */
function secretsIn(raw) {
    const secrets = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTION_NAMES */ .TM.filter((name) => (0,_table_js__WEBPACK_IMPORTED_MODULE_2__/* .specOf */ .rI)(name).isSecret).map((name) => raw[name]);
    return secrets.flatMap((secret) => (typeof secret === 'string' ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .Mn)(secret) : []));
}
/** The parts of `artifact-url` that can grant access to it. */
function urlSecretsIn({ artifactUrl }) {
    const url = artifactUrl instanceof URL ? artifactUrl : (0,_http_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseUrl */ .Dl)(String(artifactUrl).trim());
    if (!url)
        return [];
    const query = url.search.slice(1);
    const values = [...url.searchParams.values(), ...query.split(/[&=]/)];
    return [url.password, query, ...values.filter((value) => value.length >= 12)].filter(Boolean);
}


/***/ }),

/***/ 47652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ chooseRoute)
/* harmony export */ });
/* harmony import */ var _api_addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3267);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(44675);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(55129);
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(87951);




const NOT_FOR_CONNECTOR = ['resubmitRequestId', 'artifactUrl'];
const NEEDS_LASTING_SERVICE = ['signingRequestId', 'resubmitRequestId'];
function chooseRoute(given, whyNoSecrets) {
    const { options } = given;
    const connectorUrl = options.connectorUrl ?? new URL(_api_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDOR_CONNECTOR_URL */ .JC);
    // A custom connector belongs to a server of one's own, whose tokens are not for the vendor.
    const mayCallVendor = (0,_api_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .isVendorConnector */ .Iu)(connectorUrl);
    const apiUrl = options.apiUrl ?? (mayCallVendor ? new URL(_api_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .VENDOR_API_URL */ .St) : undefined);
    const [via, reason] = chooseVia(given, apiUrl !== undefined);
    refuseImpossible(given, { via, reason, apiUrl });
    if (via !== 'sandbox' && !given.has('apiToken'))
        given.refuse(noToken(given.front, whyNoSecrets));
    return {
        via,
        reason,
        apiUrl,
        connectorUrl,
        organizationId: organizationOf(given, via !== 'sandbox'),
        apiToken: options.apiToken ?? '',
        trustedBuildSystemToken: options.trustedBuildSystemToken,
        githubToken: options.githubToken ?? '',
        secrets: (0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .urlSecretsIn */ .QB)(given.raw),
        retryMs: options.serviceUnavailableTimeoutInSeconds ?? _http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_RETRY_MS */ .i0,
    };
}
/** What is asked for that the connector cannot do. */
function apiOnlyPart(given) {
    if (given.options.mode === 'hash')
        return 'mode: hash';
    return NOT_FOR_CONNECTOR.filter((name) => given.has(name)).map(_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .dashed */ .Gg)[0];
}
function chooseVia(given, hasApi) {
    if (given.options.via)
        return [given.options.via, 'via says so'];
    if (given.front !== 'action')
        return ['api', 'this is not a workflow step'];
    const apiOnly = apiOnlyPart(given);
    if (apiOnly)
        return ['api', `the connector cannot take ${apiOnly}`];
    if (given.has('signingRequestId')) {
        return hasApi
            ? ['api', 'it can collect the requests of either route']
            : ['connector', 'connector-url is set without api-url'];
    }
    if (given.has('trustedBuildSystemToken'))
        return ['api', 'trusted-build-system-token is set'];
    if (given.has('apiUrl') && !given.has('connectorUrl')) {
        return ['api', 'api-url is set without connector-url'];
    }
    return ['connector', 'no trusted-build-system-token is set'];
}
function refuseImpossible(given, { via, reason, apiUrl }) {
    const apiOnly = apiOnlyPart(given);
    if (via === 'connector' && given.front !== 'action') {
        given.refuse('via: connector works only in the action. Use api or sandbox.');
    }
    else if (via === 'connector' && apiOnly) {
        given.refuse(`The connector cannot take ${apiOnly}. Set via: api, or leave via out.`);
    }
    else if (via === 'api' && !apiUrl && !given.has('apiUrl')) {
        given.refuse(`api-url is missing. The REST API is needed because ${reason}, and with a custom connector-url nothing goes to the vendor's.`);
    }
    else if (via === 'sandbox') {
        const lasting = NEEDS_LASTING_SERVICE.filter((name) => given.has(name)).map(_spelling_js__WEBPACK_IMPORTED_MODULE_2__/* .dashed */ .Gg);
        if (given.options.waitForCompletion === false)
            lasting.push('wait-for-completion: false');
        if (lasting[0])
            given.refuse(`via: sandbox cannot take ${lasting[0]}: its requests end with this run.`);
    }
}
/** A request's web link names the organization too. */
function organizationOf(given, isRequired) {
    const { signingRequestId = [], resubmitRequestId } = given.options;
    const linked = [...signingRequestId, resubmitRequestId].flatMap((request) => request?.organizationId ?? []);
    if (isRequired && linked.length === 0)
        given.require(['organizationId']);
    const organizationId = given.options.organizationId ?? linked[0];
    const other = linked.find((id) => id !== organizationId);
    if (other)
        given.refuse(`A request's link names the organization ${other}, which is not organization-id.`);
    return organizationId ?? '';
}
function noToken(front, whyNoSecrets) {
    if (front === 'library')
        return "api-token is empty. Pass it, or via: 'sandbox' to try without an account.";
    if (front === 'cli')
        return 'api-token is empty. Set it, or give --via sandbox to try without an account.';
    const cause = whyNoSecrets ??
        'Check that the secret exists under that name, and that this job may read it: runs from forks and Dependabot get no secrets.';
    return `api-token is empty. ${cause} To go on unsigned in such runs, set if-no-token: skip.`;
}


/***/ }),

/***/ 87951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ dashed),
/* harmony export */   It: () => (/* binding */ respellError),
/* harmony export */   S_: () => (/* binding */ variableFor),
/* harmony export */   Ti: () => (/* binding */ ARGUMENTS),
/* harmony export */   an: () => (/* binding */ respell),
/* harmony export */   gs: () => (/* binding */ respellEvent),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   qw: () => (/* binding */ functionFor)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(62807);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(66817);


/** The options that a command takes as its arguments. */
const ARGUMENTS = {
    files: 'files',
    signingRequestId: 'signstep collect',
    resubmitRequestId: 'signstep resubmit',
};
/** The name of the action's input. */
function dashed(name) {
    return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
function variableFor(name) {
    const option = _table_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_NAMES */ .TM.find((each) => each === name);
    const own = option && (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(option).variable;
    return own ?? `SIGNPATH_${dashed(name).toUpperCase().replaceAll('-', '_')}`;
}
/** What the users of a front end call an option: `project-slug`, `--project-slug` or `projectSlug`. */
function spell(name, front) {
    if (front === 'library')
        return name;
    if (front === 'action' || !(0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .isOffered */ .kd)(name, front))
        return dashed(name);
    return (0,_table_js__WEBPACK_IMPORTED_MODULE_1__/* .specOf */ .rI)(name).isSecret ? variableFor(name) : (ARGUMENTS[name] ?? `--${dashed(name)}`);
}
const BY_INPUT = new Map(_table_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTION_NAMES */ .TM.map((name) => [dashed(name), name]));
/** A word that is no part of a path or a quotation, with the value that may be set after it. */
const MENTION = /(?<![\w./\\"=-])([a-z][a-z\d]*(?:-[a-z\d]+)*)(?![\w/\\"-]|\.\w)(: (?=\S))?/g;
/** Inputs whose names are ordinary words count only where they are being set. */
const SETTING = /^(archive|verify): (true|false)|^via: (api|sandbox)|^root: /;
/** The core's messages name options as the action does. This gives them a front end's spelling. */
function respell(message, front) {
    if (front === 'action')
        return message;
    return message
        .replace(/\bmode: (check|verify|hash)\b/g, (_, mode) => front === 'cli' ? `signstep ${mode}` : functionFor(mode))
        .replace(MENTION, (mention, input, colon, at, text) => {
        const name = BY_INPUT.get(input);
        if (!name || (name === input && !SETTING.test(text.slice(at, at + 20))))
            return mention;
        const separator = front === 'cli' ? ' ' : ': ';
        return spell(name, front) + (colon ? separator : '');
    });
}
function respellError(thrown, front) {
    const error = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .toSignstepError */ .Nr)(thrown);
    const message = respell(error.message, front);
    error.stack = error.stack?.replace(error.message, () => message);
    error.message = message;
    error.hint &&= respell(error.hint, front);
    return error;
}
function respellEvent(event, front) {
    return event.type === 'log' ? { ...event, message: respell(event.message, front) } : event;
}
function functionFor(operation) {
    return operation === 'hash' ? 'signFileHashes()' : `${operation}()`;
}


/***/ }),

/***/ 66817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  TM: () => (/* binding */ OPTION_NAMES),
  oB: () => (/* binding */ isAccepted),
  kd: () => (/* binding */ isOffered),
  rI: () => (/* binding */ specOf)
});

// UNUSED EXPORTS: OPTIONS

// EXTERNAL MODULE: ./build/core/limits.js
var limits = __nccwpck_require__(40332);
// EXTERNAL MODULE: ./build/files/names.js
var names = __nccwpck_require__(99172);
// EXTERNAL MODULE: ./build/http/reply.js
var reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/options/values.js + 1 modules
var values = __nccwpck_require__(56326);
;// CONCATENATED MODULE: ./build/options/parameters.js




const FORMS = 'Write name: text, name=text or name: "JSON string".';
/** One a line. A value is kept as typed, unless it follows a colon and is in quotes. */
function parameters(text) {
    return checked((0,values/* lines */.Mn)(text).map(readLine));
}
/** From repeated flags, or from a program's record. */
function takeParameters(value) {
    if (Symbol.iterator in value)
        return parameters((0,values/* list */.p_)(value).join('\n'));
    const given = Object.entries(value).filter(([, text]) => text !== undefined);
    return checked(given.map(([name, text]) => nameMistake(name) ?? [name, String(text)]));
}
function checked(read) {
    const pairs = read.filter((each) => Array.isArray(each));
    const problems = read.filter((each) => typeof each === 'string');
    const clash = (0,names/* findClash */.RZ)(pairs.map(([name]) => name));
    if (clash)
        problems.push(`names ${clash[1]} twice.`);
    if (read.length > limits/* LIMITS */.b1.parameters) {
        problems.push(`has ${read.length} lines, over the service's limit of ${limits/* LIMITS */.b1.parameters} parameters.`);
    }
    if (problems.length > 0)
        throw new values/* Mistake */.Fp(problems.slice(0, 10).join(' It also '));
    return Object.fromEntries(pairs);
}
function nameMistake(name) {
    if (/^[\w.-]+$/.test(name) && name.length <= limits/* LIMITS */.b1.nameLength)
        return undefined;
    return `has the name ${(0,values/* quoted */.TL)(name)}, but a name has letters, digits, dots, dashes and underscores, up to the limit of ${limits/* LIMITS */.b1.nameLength}.`;
}
function readLine(line) {
    const at = line.search(/[:=]/);
    if (at === -1)
        return `has the line ${(0,values/* quoted */.TL)(line)}, which gives no value. ${FORMS}`;
    const name = line.slice(0, at).trim();
    const value = line.slice(at + 1).trim();
    const isJson = line[at] === ':' && value.startsWith('"');
    const text = isJson ? (0,reply/* parseJson */.qF)(value) : value;
    if (typeof text === 'string')
        return nameMistake(name) ?? [name, text];
    return `has a value for ${name} that starts with a quote, but is no JSON string. Escape \\ and " with \\, or write ${name}=text to keep it as typed.`;
}

;// CONCATENATED MODULE: ./build/options/table.js
// Every option, once. action.yml, the flags and the reference pages come from here.


const DOWNLOADING = ['sign', 'collect', 'resubmit'];
const ONLINE = [...DOWNLOADING, 'check', 'hash'];
const ALL = [...ONLINE, 'verify'];
const LIST = { parse: values/* lines */.Mn, take: values/* list */.p_ };
const ONE_A_LINE = 'Give one a line.';
const OPTIONS = {
    apiToken: {
        parse: values/* apiToken */.AV,
        usedBy: ONLINE,
        toleratedBy: ALL,
        isSecret: true,
        description: 'The API token of a user who is a submitter of the signing policy.',
    },
    trustedBuildSystemToken: {
        parse: values/* token */.Sh,
        usedBy: ONLINE,
        toleratedBy: ALL,
        isSecret: true,
        description: "The token of a trusted build system. With it, the request goes to the REST API and carries the build's origin.",
    },
    organizationId: {
        parse: values/* uuid */.uR,
        usedBy: ONLINE,
        toleratedBy: ALL,
        value: 'uuid',
        description: 'The id of your SignPath organization.',
    },
    projectSlug: {
        parse: values/* slug */.yR,
        usedBy: ['sign', 'resubmit', 'check', 'hash'],
        toleratedBy: ALL,
        value: 'slug',
        description: 'The slug of the SignPath project.',
    },
    signingPolicySlug: {
        parse: values/* slug */.yR,
        usedBy: ['sign', 'resubmit', 'check', 'hash'],
        toleratedBy: ALL,
        value: 'slug',
        description: 'The slug of the signing policy.',
    },
    artifactConfigurationSlug: {
        parse: values/* slug */.yR,
        usedBy: ['sign', 'check', 'hash'],
        toleratedBy: ALL,
        value: 'slug',
        default: "the project's default configuration",
        description: 'The slug of the artifact configuration.',
    },
    artifactConfigurationFile: {
        parse: values/* path */.Ae,
        usedBy: ['sign', 'check'],
        value: 'path',
        description: "Your repository's copy of the artifact configuration. `mode: check` checks the files against it without a token, and the sandbox signs by it. It is never sent with a request.",
    },
    parameters: {
        parse: parameters,
        take: takeParameters,
        usedBy: ['sign', 'check'],
        value: 'name=value',
        description: 'Values for the parameters of the artifact configuration, each written as `name: text`, `name=text` or `name: "JSON string"`.',
        inAction: ONE_A_LINE,
    },
    description: {
        parse: values/* description */.h_,
        usedBy: ['sign', 'resubmit', 'hash'],
        default: 'the repository, ref and run',
        description: "Text to show on the request's page.",
        inAction: 'The connector takes no description.',
    },
    files: {
        ...LIST,
        usedBy: ['sign', 'check', 'verify', 'hash'],
        description: 'The files to sign or verify, as paths, directories or globs. A pattern that starts with `!` excludes files.',
        inAction: ONE_A_LINE,
    },
    root: {
        parse: values/* path */.Ae,
        usedBy: ['sign', 'check', 'hash'],
        toleratedBy: ['verify'],
        value: 'folder',
        default: 'the common parent directory of the `files` patterns',
        description: 'The directory that paths in the zip are relative to.',
    },
    archive: {
        parse: values/* boolean */.zM,
        usedBy: ['sign', 'check'],
        default: 'true, unless `files` is the path of one file',
        description: 'Send the files as one zip. If false, each file gets a request of its own, eight at a time.',
    },
    alreadySigned: {
        parse: values/* oneOf */.yL('sign', 'skip'),
        usedBy: ['sign', 'check'],
        value: 'sign|skip',
        default: '`sign`',
        description: 'With `skip`, files that already have a valid signature are not sent.',
    },
    githubArtifactId: {
        parse: values/* artifactId */.OB,
        usedBy: ['sign'],
        fronts: ['action'],
        description: 'Sign a workflow artifact of this run, in place of `files`. Give the `artifact-id` output of `actions/upload-artifact`.',
    },
    signingRequestId: {
        parse: values/* requests */.zG,
        usedBy: ['collect'],
        description: 'Collect the results of earlier requests, in place of signing `files`. Give their ids or web links.',
        inAction: ONE_A_LINE,
    },
    resubmitRequestId: {
        parse: values/* request */.Em,
        usedBy: ['resubmit'],
        description: "Sign an earlier request's artifact under this policy, in place of `files`. Give its id or web link.",
    },
    artifactUrl: {
        parse: values/* artifactUrl */.Wk,
        usedBy: ['sign'],
        value: 'url',
        description: 'Let the service download the file to sign from this HTTPS address, in place of `files`.',
    },
    artifactSha256: {
        parse: values/* sha256 */.sc,
        usedBy: ['sign'],
        value: 'hex',
        description: 'The SHA-256 of the file at `artifact-url`.',
    },
    mode: {
        parse: values/* oneOf */.yL('sign', 'check', 'verify', 'hash'),
        usedBy: ALL,
        fronts: ['action'],
        default: '`sign`',
        description: "`check` looks for mistakes and signs nothing. `verify` checks the signatures of `files`, and needs no token. `hash` signs the files' hashes and writes `<file>.sig`.",
    },
    via: {
        parse: values/* oneOf */.yL('api', 'connector', 'sandbox'),
        usedBy: ['sign', 'check', 'hash'],
        toleratedBy: ONLINE,
        value: 'api|sandbox',
        default: 'chosen from the other settings',
        description: 'How to reach the service. `api` is the REST API. `sandbox` needs no account, and signs with a throwaway certificate.',
        inAction: "`connector` is SignPath's GitHub connector.",
    },
    apiUrl: {
        parse: values/* serviceUrl */.Rs,
        usedBy: ONLINE,
        toleratedBy: ALL,
        value: 'url',
        default: "SignPath's hosted service",
        description: 'The root of the REST API, with or without `/v1`.',
    },
    connectorUrl: {
        parse: values/* serviceUrl */.Rs,
        usedBy: ALL,
        fronts: ['action'],
        default: "SignPath's hosted connector",
        description: 'The base address of the GitHub connector.',
    },
    githubToken: {
        parse: values/* token */.Sh,
        usedBy: ALL,
        fronts: ['action'],
        isSecret: true,
        default: '`github.token`',
        description: 'The token with which the connector reads the run and its artifact, and this action reads the workflow file.',
    },
    ifNoToken: {
        parse: values/* oneOf */.yL('fail', 'skip'),
        usedBy: ['sign', 'check', 'hash'],
        toleratedBy: ALL,
        fronts: ['action', 'cli'],
        value: 'fail|skip',
        default: '`fail`',
        description: 'What to do if `api-token` is empty, as in a pull request from a fork. `skip` succeeds with a notice and signs nothing.',
    },
    waitForCompletion: {
        parse: values/* boolean */.zM,
        usedBy: ['sign', 'resubmit'],
        toleratedBy: ['collect'],
        default: 'true',
        description: 'Wait for the result. If false, the request is left running, to be collected later.',
    },
    waitForCompletionTimeoutInSeconds: {
        parse: values/* milliseconds */.Rz,
        usedBy: DOWNLOADING,
        value: 'time',
        default: 'an hour for processing, and another hour for approval',
        description: 'How long to wait for the result, in seconds or as `90s`, `10m` or `2h`.',
    },
    serviceUnavailableTimeoutInSeconds: {
        parse: values/* milliseconds */.Rz,
        usedBy: ONLINE,
        toleratedBy: ALL,
        value: 'time',
        default: '600',
        description: 'How long one call to the service is retried, in total. With 0, it is tried once.',
    },
    downloadSignedArtifactTimeoutInSeconds: {
        parse: values/* milliseconds */.Rz,
        usedBy: DOWNLOADING,
        value: 'time',
        default: '300',
        description: 'How long a download may go without progress. With 0, there is no limit.',
    },
    cancelAbandoned: {
        parse: values/* boolean */.zM,
        usedBy: ['sign', 'resubmit'],
        toleratedBy: ['collect'],
        default: 'true',
        description: 'Cancel the request if signstep stops waiting for it, as after a timeout.',
        inAction: 'A drop-in step does this only if you set it.',
    },
    reuseRequest: {
        parse: values/* boolean */.zM,
        usedBy: ['sign', 'resubmit'],
        toleratedBy: ['collect'],
        default: 'true',
        description: "When a workflow run is re-run, go on with the earlier attempt's request for the same content, and submit no new one.",
        inAction: 'A drop-in step does this only if you set it.',
    },
    outputArtifactDirectory: {
        parse: values/* path */.Ae,
        usedBy: ONLINE,
        value: 'folder',
        description: 'The directory for the results. What is there already is kept. Without it, the signed files replace their originals.',
    },
    skipDecompress: {
        parse: values/* boolean */.zM,
        usedBy: DOWNLOADING,
        default: 'false',
        description: 'Keep a result that is a zip as it is, without unpacking it.',
    },
    verify: {
        parse: values/* boolean */.zM,
        usedBy: [...DOWNLOADING, 'hash'],
        default: 'true',
        description: 'Check the result before it is put in place.',
        inAction: 'In a drop-in step a failure only warns, unless you set this.',
    },
    expectedSigner: {
        ...LIST,
        usedBy: [...DOWNLOADING, 'hash', 'verify'],
        value: 'thumbprint',
        description: 'Who must have signed: certificate thumbprints (SHA-1 or SHA-256), OpenPGP fingerprints or common names. Prefer thumbprints, since anyone can put a name in a certificate.',
        inAction: ONE_A_LINE,
    },
    publicKey: {
        parse: values/* path */.Ae,
        usedBy: [...DOWNLOADING, 'verify'],
        value: 'path',
        default: "the request's certificate or GPG key",
        description: 'A file of OpenPGP keys, certificates or public keys, for signatures that do not carry their own key.',
    },
    failOn: {
        parse: values/* warningKinds */.e7,
        take: (kinds) => values/* warningKinds */.e7(values/* list */.p_(kinds).join()),
        usedBy: [...DOWNLOADING, 'verify'],
        value: 'kinds',
        description: 'Kinds of warning that count as a failure, separated by commas: `unsigned`, `unchecked`, `no-timestamp`, `self-signed` and `stale`.',
    },
    ignoreUnsignable: {
        parse: values/* boolean */.zM,
        usedBy: ['verify'],
        default: 'false',
        description: 'When verifying, pass over files that cannot hold a signature, such as a README. At least one file must still be checked.',
    },
    refresh: {
        ...LIST,
        usedBy: [...DOWNLOADING, 'check'],
        value: 'path',
        description: 'Files that describe the signed files and must be brought up to date, as paths or globs: checksum files, updater and package manifests, blockmaps and Tauri signatures.',
        inAction: ONE_A_LINE,
    },
    checksums: {
        parse: values/* path */.Ae,
        usedBy: DOWNLOADING,
        value: 'path',
        description: 'Write a new checksum file for the result, in the form that `sha256sum -c` reads.',
    },
    tauriPrivateKey: {
        parse: values/* secret */.rJ,
        usedBy: [...DOWNLOADING, 'check'],
        toleratedBy: ALL,
        isSecret: true,
        variable: 'TAURI_SIGNING_PRIVATE_KEY',
        description: "Tauri's updater key, with which `refresh` makes each `<file>.sig` anew.",
    },
    tauriPrivateKeyPassword: {
        parse: values/* secret */.rJ,
        usedBy: [...DOWNLOADING, 'check'],
        toleratedBy: ALL,
        isSecret: true,
        variable: 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD',
        description: 'The password of `tauri-private-key`, if it has one.',
    },
    uploadSignedArtifact: {
        parse: values/* boolean */.zM,
        usedBy: [...DOWNLOADING, 'hash'],
        fronts: ['action'],
        default: 'true',
        description: 'Upload the result as a workflow artifact. A drop-in step does this only if you set it.',
    },
    signedArtifactName: {
        parse: values/* artifactName */.Cs,
        usedBy: [...DOWNLOADING, 'hash'],
        fronts: ['action'],
        default: 'a name that is unique in the run',
        description: 'The name of the uploaded workflow artifact.',
    },
    retentionDays: {
        parse: values/* days */._3,
        usedBy: [...DOWNLOADING, 'hash'],
        fronts: ['action'],
        default: "the repository's setting",
        description: 'How many days GitHub keeps the uploaded workflow artifact.',
    },
    hashAlgorithm: {
        parse: values/* digest */.br,
        usedBy: ['hash'],
        value: 'name',
        default: '`sha256`',
        description: 'The digest for hash signing: `sha1`, `sha256`, `sha384` or `sha512`, or the OID of one.',
    },
    rsaPadding: {
        parse: values/* oneOf */.yL('pkcs1', 'pss'),
        usedBy: ['hash'],
        value: 'pkcs1|pss',
        default: '`pkcs1`',
        description: 'The padding for hash signing with an RSA key: `pkcs1` or `pss`.',
    },
    signatureFormat: {
        parse: values/* oneOf */.yL('asn1', 'ieee'),
        usedBy: ['hash'],
        value: 'asn1|ieee',
        default: '`asn1`',
        description: 'The signature format for hash signing with an ECDSA key: `asn1` or `ieee`.',
    },
};
const OPTION_NAMES = Object.keys(OPTIONS);
function specOf(name) {
    return OPTIONS[name];
}
function isOffered(name, front) {
    return specOf(name).fronts?.includes(front) ?? true;
}
/** A check accepts all that the signing which it stands for would. */
function isAccepted(name, operation) {
    const { usedBy, toleratedBy = [] } = specOf(name);
    if ([...usedBy, ...toleratedBy].includes(operation))
        return true;
    return operation === 'check' && usedBy.includes('sign');
}


/***/ }),

/***/ 56326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Fp: () => (/* binding */ Mistake),
  AV: () => (/* binding */ apiToken),
  OB: () => (/* binding */ artifactId),
  Cs: () => (/* binding */ artifactName),
  Wk: () => (/* binding */ artifactUrl),
  zM: () => (/* binding */ values_boolean),
  U9: () => (/* binding */ count),
  _3: () => (/* binding */ days),
  h_: () => (/* binding */ description),
  br: () => (/* binding */ digest),
  Mn: () => (/* binding */ lines),
  p_: () => (/* binding */ list),
  Rz: () => (/* binding */ milliseconds),
  yL: () => (/* binding */ oneOf),
  Ae: () => (/* binding */ path),
  TL: () => (/* binding */ quoted),
  Em: () => (/* binding */ request),
  zG: () => (/* binding */ requests),
  rJ: () => (/* binding */ secret),
  Rs: () => (/* binding */ serviceUrl),
  sc: () => (/* binding */ sha256),
  yR: () => (/* binding */ slug),
  b6: () => (/* binding */ textOf),
  kB: () => (/* binding */ time),
  Sh: () => (/* binding */ token),
  uR: () => (/* binding */ uuid),
  e7: () => (/* binding */ warningKinds)
});

// UNUSED EXPORTS: WRONG_TYPE

// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __nccwpck_require__(3267);
// EXTERNAL MODULE: ./build/core/limits.js
var limits = __nccwpck_require__(40332);
// EXTERNAL MODULE: ./build/core/text.js
var core_text = __nccwpck_require__(26067);
;// CONCATENATED MODULE: ./build/core/warning-kinds.js
/** The kinds of warning that `fail-on` can turn into a failure. */
const WARNING_KINDS = [
    'unsigned',
    'unchecked',
    'no-timestamp',
    'self-signed',
    'stale',
];

// EXTERNAL MODULE: ./build/files/names.js
var names = __nccwpck_require__(99172);
// EXTERNAL MODULE: ./build/formats/digest-names.js
var digest_names = __nccwpck_require__(74834);
// EXTERNAL MODULE: ./build/http/address.js
var address = __nccwpck_require__(21601);
;// CONCATENATED MODULE: ./build/options/values.js







/** What is wrong with a value, as the end of a sentence that begins with the input's name. */
class Mistake extends Error {
}
function quoted(text) {
    return `"${(0,core_text/* shorten */.ml)(text, 120)}"`;
}
function refuse(text, expected) {
    throw new Mistake(`is ${quoted(text)}, but must be ${expected}.`);
}
function lines(value) {
    return value
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean);
}
/** Taking such a value as unset could switch a check off. */
const WRONG_TYPE = 'has a value of a type that it does not take.';
function textOf(value) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    if (value instanceof URL)
        return value.href;
    throw new Mistake(WRONG_TYPE);
}
/** The items of a list are taken as they are, spaces and line ends included. */
function list(value) {
    if (!Array.isArray(value))
        throw new Mistake(WRONG_TYPE);
    return value.map((item) => textOf(item ?? '')).filter(Boolean);
}
function path(value) {
    return /[\r\n\0]/.test(value) ? refuse(value, 'one path') : value;
}
function token(value) {
    if (/^[!-~]+$/.test(value))
        return value;
    throw new Mistake('holds a space, a line end or another character that no token has. Store the token alone.');
}
function apiToken(value) {
    if (!value.includes(':'))
        return token(value);
    throw new Mistake('holds a colon. Give the API token alone, and the other in trusted-build-system-token.');
}
function values_boolean(value) {
    if (/^(true|yes|on|1)$/i.test(value))
        return true;
    return /^(false|no|off|0)$/i.test(value)
        ? false
        : refuse(value, 'true or false (or yes/no, on/off, 1/0)');
}
const UNIT_SECONDS = { '': 1, s: 1, m: 60, h: 3600 };
function milliseconds(value) {
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([smh]?)$/.exec(value.toLowerCase()) ?? [];
    const seconds = Number(amount) * (UNIT_SECONDS[unit] ?? 1);
    if (seconds <= limits/* LIMITS */.b1.cancellationSeconds)
        return Math.round(seconds * 1000);
    return refuse(value, 'a number of seconds, or a time such as 90s, 10m or 2h, of at most a year');
}
function oneOf(...choices) {
    return (value) => choices.find((choice) => choice === value.toLowerCase()) ??
        refuse(value, `one of ${choices.join(', ')}`);
}
function slug(value) {
    if (/^[\w.-]+$/.test(value) && !/^\.\.?$/.test(value) && value.length <= limits/* LIMITS */.b1.nameLength)
        return value;
    return refuse(value, `a slug, not a name: up to the limit of ${limits/* LIMITS */.b1.nameLength} letters, digits, dots, dashes and underscores`);
}
function description(value) {
    if (value.length <= limits/* LIMITS */.b1.textLength)
        return value;
    const limit = `the service's limit of ${(0,core_text/* formatCount */.B4)(limits/* LIMITS */.b1.textLength)}`;
    throw new Mistake(`has ${(0,core_text/* formatCount */.B4)(value.length)} characters, over ${limit}. Shorten it.`);
}
function asUuid(value) {
    return new RegExp(`^[{(]?(${addresses/* UUID_PATTERN */.JJ})[})]?$`).exec(value.toLowerCase())?.[1];
}
function uuid(value) {
    return asUuid(value) ?? refuse(value, 'a UUID, such as 1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed');
}
function request(value) {
    const link = (0,addresses/* webLinkFrom */.$$)(value);
    const inLink = new RegExp(`(?:/(${addresses/* UUID_PATTERN */.JJ}))?/signingrequests/(${addresses/* UUID_PATTERN */.JJ})(/|$)`);
    const url = (0,address/* parseUrl */.Dl)(link ?? '');
    const [, organizationId, linked] = inLink.exec(url?.pathname.toLowerCase() ?? '') ?? [];
    const id = linked ?? asUuid(value) ?? refuse(value, "a signing request's id (a UUID) or its web link");
    const isPage = url !== undefined && /\/web\//i.test(url.pathname);
    return { id, organizationId, webLink: isPage ? url.origin + url.pathname : undefined };
}
function requests(value) {
    const all = value
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(request);
    if (all.length === 0)
        refuse(value, 'one id or web link a line');
    return all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index);
}
/** The value is never repeated: its query or user can be a secret. */
function secureUrl(value) {
    const url = /\s/.test(value.replaceAll(' ', '')) ? undefined : (0,address/* parseUrl */.Dl)(value);
    if (!url)
        throw new Mistake('is not a URL. Give a whole address that starts with https://.');
    if (!(0,address/* isSecure */.Ut)(url))
        throw new Mistake('must be an HTTPS address. Plain HTTP is allowed only on loopback.');
    return url;
}
function serviceUrl(value) {
    const url = secureUrl(value);
    if (url.username || url.password || url.search || url.hash) {
        throw new Mistake('must have no user, password, query or fragment.');
    }
    return new URL(url.origin + url.pathname.replace(/\/+$/, ''));
}
function artifactUrl(value) {
    const url = secureUrl(value);
    return { url, fileName: (0,names/* safeFileName */.Tx)((0,core_text/* decodePercent */.gr)(url.pathname)) ?? 'artifact' };
}
function sha256(value) {
    return (/^(?:sha256:)?([\da-f]{64})$/.exec(value.toLowerCase())?.[1] ?? refuse(value, '64 hex digits'));
}
function artifactId(value) {
    if (/^[1-9]\d*$/.test(value) && Number.isSafeInteger(Number(value)))
        return value;
    return refuse(value, "a number: the artifact-id output of actions/upload-artifact, not the artifact's name");
}
function artifactName(value) {
    if (!/["\\/:<>|*?\p{Cc}]|##\[/u.test(value))
        return value;
    return refuse(value, 'a name without line ends and without any of " \\ / : < > | * ?');
}
function count(value) {
    return /^\d{1,15}$/.test(value) ? Number(value) : refuse(value, 'a whole number');
}
function days(value) {
    return /^\d{1,4}$/.test(value) ? Number(value) : refuse(value, 'a whole number of days');
}
function time(value) {
    const date = new Date(/^\d{4}-\d\d-\d\d/.test(value) ? value : NaN);
    return Number.isNaN(date.getTime())
        ? refuse(value, 'a time such as 2026-01-31 or 2026-01-31T12:00:00Z')
        : date;
}
function digest(value) {
    const name = value.toLowerCase().replace(/^sha[-_ ]/, 'sha');
    const found = digest_names/* DIGEST_NAMES */.A6.find((each) => each === name || digest_names/* DIGEST_OIDS */.Dy[each] === value);
    return found ?? refuse(value, `one of ${digest_names/* DIGEST_NAMES */.A6.join(', ')}, or the OID of one`);
}
function secret(value) {
    return value;
}
function warningKinds(value) {
    const kinds = lines(value.replaceAll(',', '\n'));
    return kinds.filter((kind) => kind !== 'none').map(oneOf(...WARNING_KINDS));
}


/***/ }),

/***/ 93701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ isProblem),
/* harmony export */   j: () => (/* binding */ describeFinding)
/* harmony export */ });
/** @internal */
function describeFinding({ message, fix, detail }) {
    return [message, fix && `Fix: ${fix}`, detail].filter(Boolean).join('\n');
}
/** @internal */
function isProblem({ level }) {
    return level === 'error' || level === 'warning';
}


/***/ }),

/***/ 4151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ howToCollect),
/* harmony export */   Es: () => (/* binding */ cancelBriefly),
/* harmony export */   e9: () => (/* binding */ abandon)
/* harmony export */ });
/* harmony import */ var _api_signing_routes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(54881);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(62807);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(26067);
/* harmony import */ var _tracked_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(51280);




/** The runner kills a cancelled step 7.5 s after its first signal. */
const CANCEL_MS = 5000;
/** Cancels a request within a few seconds, even though the work has been told to stop. */
async function cancelBriefly(api, id, context) {
    const brief = api.within({ ...context, signal: context.clock.timeout(CANCEL_MS) }, CANCEL_MS * 0.8);
    try {
        await (0,_api_signing_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .cancelRequest */ .UL)(brief, id);
        return { endedAs: 'Canceled' };
    }
    catch (error) {
        const wasRefused = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SignstepError */ .C_ && error.code === 'refused';
        const status = wasRefused ? await (0,_api_signing_routes_js__WEBPACK_IMPORTED_MODULE_0__/* .readStatus */ .rk)(brief, id).catch(() => undefined) : undefined;
        if (status?.isFinalStatus)
            return { endedAs: status.status };
        return {
            problem: brief.context.signal.aborted ? 'The service gave no answer.' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error),
        };
    }
}
/** Cancels the requests that `shouldCancel` picks, and says what has become of them. */
async function abandon(requests, shouldCancel, api, context) {
    const open = requests.filter((request) => request.isOwn && !request.status?.isFinalStatus && shouldCancel(request));
    const notes = await Promise.all(open.map(async (request) => {
        const { endedAs, problem } = api
            ? await cancelBriefly(api, request.id, context)
            : { problem: 'The connector cannot cancel; that takes api-url.' };
        if (endedAs === undefined) {
            return `${problem ?? ''} Request ${request.id} was not cancelled. Cancel it on its page: ${(0,_tracked_js__WEBPACK_IMPORTED_MODULE_2__/* .linkOf */ .IJ)(request)}`;
        }
        (0,_tracked_js__WEBPACK_IMPORTED_MODULE_2__/* .recordStatus */ .Ms)(request, { status: endedAs, workflowStatus: undefined, isFinalStatus: true }, context);
        return endedAs === 'Canceled' ? `Request ${request.id} was cancelled.` : '';
    }));
    return notes.filter(Boolean);
}
function howToCollect(all) {
    const requests = all.filter(({ isOwn }) => isOwn);
    const idsOf = (some) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listNames */ .Zv)(some.map(({ id }) => id));
    const done = requests.filter(({ status }) => status?.isFinalStatus && status.status === 'Completed');
    const running = requests.filter(({ status, isSubmitted }) => isSubmitted && !status?.isFinalStatus);
    return [
        done.length > 0 &&
            `To fetch what was signed without signing again, use signing-request-id: ${idsOf(done)}`,
        running.length > 0 &&
            `To collect what is still running later, use signing-request-id: ${idsOf(running)}`,
    ]
        .filter(Boolean)
        .join('\n');
}


/***/ }),

/***/ 51280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ linkOf),
/* harmony export */   Jw: () => (/* binding */ describeState),
/* harmony export */   Ms: () => (/* binding */ recordStatus),
/* harmony export */   iP: () => (/* binding */ announce),
/* harmony export */   vr: () => (/* binding */ awaitsApproval)
/* harmony export */ });
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(35789);

function linkOf({ id, webLink }) {
    return webLink ?? id;
}
function announce(request, context) {
    const { index, id, webLink, downloadUrl, cancelIfAbandoned } = request;
    context.emit({ type: 'request', index, id, webLink, downloadUrl, cancelIfAbandoned });
    (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Signing request ${id}${webLink ? `: ${webLink}` : ''}`);
}
function describeState(status) {
    if (!status)
        return 'unknown';
    const { workflowStatus = status.status } = status;
    return workflowStatus === status.status ? status.status : `${status.status} (${workflowStatus})`;
}
/** Takes note of a status, and reports it if it is news. */
function recordStatus(request, status, context) {
    const { id, status: earlier } = request;
    request.status = status;
    const isSame = describeState(earlier) === describeState(status);
    if (earlier && isSame && earlier.isFinalStatus === status.isFinalStatus)
        return;
    const { workflowStatus, isFinalStatus: final } = status;
    context.emit({ type: 'status', id, status: status.status, workflowStatus, final });
    const call = awaitsApproval(request) ? `. Approve it at ${linkOf(request)}` : '';
    (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Request ${id.slice(0, 8)}: ${describeState(status)}${call}`);
}
function awaitsApproval({ status }) {
    return [status?.status, status?.workflowStatus].includes('WaitingForApproval');
}


/***/ }),

/***/ 75604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ flatten)
/* harmony export */ });
/** @internal Every inspection in the tree, with names such as `app.zip/bin/app.exe`. */
function flatten(inspections, prefix = '') {
    return inspections.flatMap((inspection) => {
        const name = prefix + inspection.name;
        return [{ ...inspection, name }, ...flatten(inspection.entries ?? [], `${name}/`)];
    });
}


/***/ }),

/***/ 19820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ logInspections),
/* harmony export */   XZ: () => (/* binding */ describeVerdict),
/* harmony export */   cA: () => (/* binding */ TRUST_NOTE)
/* harmony export */ });
/* unused harmony export describeSignature */
/* harmony import */ var _core_context_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(35789);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(26067);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(75604);



const MOST_LINES = 200;
const TRUST_NOTE = '"Intact" means that a signature fits its file. Whether Windows trusts the signer is not checked: signstep builds no certificate chain and checks no revocation.';
function describeSignature(signature) {
    const { signer, issuer, thumbprint, digest, timestamp, selfSigned, expired } = signature;
    return [
        `signed by ${signer}`,
        `issued by ${issuer}${selfSigned ? ' (self-signed)' : ''}`,
        `thumbprint ${thumbprint}`,
        `digest ${digest}`,
        timestamp === null ? 'no timestamp' : `timestamp ${timestamp}`,
        ...(expired ? [`certificate expired on ${signature.validUntil.slice(0, 10)}`] : []),
    ].join(', ');
}
function describeVerdict({ state, reason, signatures }) {
    if (state === 'intact')
        return ['intact', signatures.map(describeSignature).join('; also ')].filter(Boolean).join(', ');
    const words = { broken: 'broken', unsigned: 'not signed', 'not-checked': 'not checked' }[state];
    return reason === undefined ? words : `${words} (${reason})`;
}
/** A line for each file with something to say, and one for all those without. */
function logInspections(inspections, context) {
    const all = (0,_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .B)(inspections);
    const isPlain = ({ verdict }) => verdict.state === 'not-checked' && verdict.format === 'other';
    const plain = all.filter(isPlain);
    const notable = all.filter((each) => !isPlain(each));
    for (const { name, verdict } of notable.slice(0, MOST_LINES)) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `${name}: ${describeVerdict(verdict)}`);
    }
    if (notable.length > MOST_LINES) {
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `Not listed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(notable.length - MOST_LINES, 'more file')}.`);
    }
    if (plain.length > 0) {
        const names = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listNames */ .Zv)(plain.map(({ name }) => name));
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', `${names}: not checked (no signature format that signstep knows)`);
    }
    if (all.some(({ verdict }) => verdict.state === 'intact'))
        (0,_core_context_js__WEBPACK_IMPORTED_MODULE_0__/* .log */ .Rm)(context, 'info', TRUST_NOTE);
}


/***/ }),

/***/ 65876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ anyMatchesSigner)
/* harmony export */ });
/* unused harmony export matchesSigner */
/** Direction marks and the like, which Windows' certificate dialog copies along with a value. */
const INVISIBLE = /\p{Cf}/gu;
const FINGERPRINT_LABEL = /^(?:sha-?\d+\s*|(?:primary |sub)?key )?(?:fingerprint|thumbprint)\s*[=:]|^sha-?\d+\s*[=:]/i;
/** gpg takes `0x` before a fingerprint, and `!` after it to mean that very key. */
const GPG_MARKS = /^0X|!$/g;
const DASHED_PAIRS = /^[0-9A-F]{2}(?:-[0-9A-F]{2})+$/;
/** Shorter than any thumbprint, so that one with a few digits missing is no name either. */
const LONG_HEX = /^[0-9A-F]{32,}$/;
/** Whether one of `expected` is the signer's thumbprint, OpenPGP fingerprint or name. */
function matchesSigner(signature, expected) {
    return expected.some((value) => {
        const thumbprint = asThumbprint(value);
        if (thumbprint !== undefined) {
            const { thumbprintSha256, fingerprints = [] } = signature;
            return [signature.thumbprint, thumbprintSha256, ...fingerprints].includes(thumbprint);
        }
        const name = value.replace(/^[\s\p{Cf}]*(?:CN\s*=\s*)?/iu, '').trim();
        // Anyone can make a certificate whose name is another certificate's thumbprint.
        if (name === '' || asThumbprint(name) !== undefined)
            return false;
        return comparable(name) === comparable(signature.signer);
    });
}
function anyMatchesSigner(signatures, expected) {
    return signatures.some((signature) => matchesSigner(signature, expected));
}
/** The value in capital hex if it is meant as a thumbprint, even a mistyped one. */
function asThumbprint(value) {
    const visible = value.normalize('NFKC').replace(INVISIBLE, '').trim();
    const digits = visible.replace(FINGERPRINT_LABEL, '').replace(/[\s:]/g, '').toUpperCase();
    const hex = DASHED_PAIRS.test(digits)
        ? digits.replaceAll('-', '')
        : digits.replace(GPG_MARKS, '');
    return LONG_HEX.test(hex) || FINGERPRINT_LABEL.test(visible) ? hex : undefined;
}
function comparable(name) {
    return name.toLowerCase().normalize('NFC');
}


/***/ }),

/***/ 44942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Qq: () => (/* binding */ HttpClient),
  Hv: () => (/* binding */ HttpCodes)
});

// UNUSED EXPORTS: Headers, HttpClientError, HttpClientResponse, MediaTypes, getProxyUrl, isHttps

// EXTERNAL MODULE: external "http"
var external_http_ = __nccwpck_require__(58611);
var external_http_namespaceObject = /*#__PURE__*/__nccwpck_require__.t(external_http_, 2);
// EXTERNAL MODULE: external "https"
var external_https_ = __nccwpck_require__(65692);
var external_https_namespaceObject = /*#__PURE__*/__nccwpck_require__.t(external_https_, 2);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
    const usingSsl = reqUrl.protocol === 'https:';
    if (checkBypass(reqUrl)) {
        return undefined;
    }
    const proxyVar = (() => {
        if (usingSsl) {
            return process.env['https_proxy'] || process.env['HTTPS_PROXY'];
        }
        else {
            return process.env['http_proxy'] || process.env['HTTP_PROXY'];
        }
    })();
    if (proxyVar) {
        try {
            return new DecodedURL(proxyVar);
        }
        catch (_a) {
            if (!proxyVar.startsWith('http://') && !proxyVar.startsWith('https://'))
                return new DecodedURL(`http://${proxyVar}`);
        }
    }
    else {
        return undefined;
    }
}
function checkBypass(reqUrl) {
    if (!reqUrl.hostname) {
        return false;
    }
    const reqHost = reqUrl.hostname;
    if (isLoopbackAddress(reqHost)) {
        return true;
    }
    const noProxy = process.env['no_proxy'] || process.env['NO_PROXY'] || '';
    if (!noProxy) {
        return false;
    }
    // Determine the request port
    let reqPort;
    if (reqUrl.port) {
        reqPort = Number(reqUrl.port);
    }
    else if (reqUrl.protocol === 'http:') {
        reqPort = 80;
    }
    else if (reqUrl.protocol === 'https:') {
        reqPort = 443;
    }
    // Format the request hostname and hostname with port
    const upperReqHosts = [reqUrl.hostname.toUpperCase()];
    if (typeof reqPort === 'number') {
        upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
    }
    // Compare request host against noproxy
    for (const upperNoProxyItem of noProxy
        .split(',')
        .map(x => x.trim().toUpperCase())
        .filter(x => x)) {
        if (upperNoProxyItem === '*' ||
            upperReqHosts.some(x => x === upperNoProxyItem ||
                x.endsWith(`.${upperNoProxyItem}`) ||
                (upperNoProxyItem.startsWith('.') &&
                    x.endsWith(`${upperNoProxyItem}`)))) {
            return true;
        }
    }
    return false;
}
function isLoopbackAddress(host) {
    const hostLower = host.toLowerCase();
    return (hostLower === 'localhost' ||
        hostLower.startsWith('127.') ||
        hostLower.startsWith('[::1]') ||
        hostLower.startsWith('[0:0:0:0:0:0:0:1]'));
}
class DecodedURL extends URL {
    constructor(url, base) {
        super(url, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
    }
    get username() {
        return this._decodedUsername;
    }
    get password() {
        return this._decodedPassword;
    }
}
//# sourceMappingURL=proxy.js.map
// EXTERNAL MODULE: ./node_modules/tunnel/index.js
var tunnel = __nccwpck_require__(20770);
// EXTERNAL MODULE: external "./undici/late.js"
var late_js_ = __nccwpck_require__(7851);
;// CONCATENATED MODULE: ./node_modules/@actions/http-client/lib/index.js
/* eslint-disable @typescript-eslint/no-explicit-any */
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};





var HttpCodes;
(function (HttpCodes) {
    HttpCodes[HttpCodes["OK"] = 200] = "OK";
    HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
    HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
    HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
    HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
    HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
    HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
    HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
    HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
    HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
    HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
    HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
    HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
    HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
    HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
    HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
    HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
    HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
    HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
    HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
    HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
    HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
    HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
    HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
    HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
    HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
    HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function (Headers) {
    Headers["Accept"] = "accept";
    Headers["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function (MediaTypes) {
    MediaTypes["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
/**
 * Returns the proxy URL, depending upon the supplied url and proxy environment variables.
 * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
 */
function lib_getProxyUrl(serverUrl) {
    const proxyUrl = pm.getProxyUrl(new URL(serverUrl));
    return proxyUrl ? proxyUrl.href : '';
}
const HttpRedirectCodes = [
    HttpCodes.MovedPermanently,
    HttpCodes.ResourceMoved,
    HttpCodes.SeeOther,
    HttpCodes.TemporaryRedirect,
    HttpCodes.PermanentRedirect
];
const HttpResponseRetryCodes = [
    HttpCodes.BadGateway,
    HttpCodes.ServiceUnavailable,
    HttpCodes.GatewayTimeout
];
const RetryableHttpVerbs = ['OPTIONS', 'GET', 'DELETE', 'HEAD'];
const ExponentialBackoffCeiling = 10;
const ExponentialBackoffTimeSlice = 5;
class HttpClientError extends Error {
    constructor(message, statusCode) {
        super(message);
        this.name = 'HttpClientError';
        this.statusCode = statusCode;
        Object.setPrototypeOf(this, HttpClientError.prototype);
    }
}
class HttpClientResponse {
    constructor(message) {
        this.message = message;
    }
    readBody() {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
                let output = Buffer.alloc(0);
                this.message.on('data', (chunk) => {
                    output = Buffer.concat([output, chunk]);
                });
                this.message.on('end', () => {
                    resolve(output.toString());
                });
            }));
        });
    }
    readBodyBuffer() {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
                const chunks = [];
                this.message.on('data', (chunk) => {
                    chunks.push(chunk);
                });
                this.message.on('end', () => {
                    resolve(Buffer.concat(chunks));
                });
            }));
        });
    }
}
function isHttps(requestUrl) {
    const parsedUrl = new URL(requestUrl);
    return parsedUrl.protocol === 'https:';
}
class HttpClient {
    constructor(userAgent, handlers, requestOptions) {
        this._ignoreSslError = false;
        this._allowRedirects = true;
        this._allowRedirectDowngrade = false;
        this._maxRedirects = 50;
        this._allowRetries = false;
        this._maxRetries = 1;
        this._keepAlive = false;
        this._disposed = false;
        this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
        this.handlers = handlers || [];
        this.requestOptions = requestOptions;
        if (requestOptions) {
            if (requestOptions.ignoreSslError != null) {
                this._ignoreSslError = requestOptions.ignoreSslError;
            }
            this._socketTimeout = requestOptions.socketTimeout;
            if (requestOptions.allowRedirects != null) {
                this._allowRedirects = requestOptions.allowRedirects;
            }
            if (requestOptions.allowRedirectDowngrade != null) {
                this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
            }
            if (requestOptions.maxRedirects != null) {
                this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
            }
            if (requestOptions.keepAlive != null) {
                this._keepAlive = requestOptions.keepAlive;
            }
            if (requestOptions.allowRetries != null) {
                this._allowRetries = requestOptions.allowRetries;
            }
            if (requestOptions.maxRetries != null) {
                this._maxRetries = requestOptions.maxRetries;
            }
        }
    }
    options(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('OPTIONS', requestUrl, null, additionalHeaders || {});
        });
    }
    get(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('GET', requestUrl, null, additionalHeaders || {});
        });
    }
    del(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('DELETE', requestUrl, null, additionalHeaders || {});
        });
    }
    post(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('POST', requestUrl, data, additionalHeaders || {});
        });
    }
    patch(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('PATCH', requestUrl, data, additionalHeaders || {});
        });
    }
    put(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('PUT', requestUrl, data, additionalHeaders || {});
        });
    }
    head(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request('HEAD', requestUrl, null, additionalHeaders || {});
        });
    }
    sendStream(verb, requestUrl, stream, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
            return this.request(verb, requestUrl, stream, additionalHeaders);
        });
    }
    /**
     * Gets a typed object from an endpoint
     * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
     */
    getJson(requestUrl_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            const res = yield this.get(requestUrl, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    postJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.post(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    putJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.put(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    patchJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
            const data = JSON.stringify(obj, null, 2);
            additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
            additionalHeaders[Headers.ContentType] =
                this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
            const res = yield this.patch(requestUrl, data, additionalHeaders);
            return this._processResponse(res, this.requestOptions);
        });
    }
    /**
     * Makes a raw http request.
     * All other methods such as get, post, patch, and request ultimately call this.
     * Prefer get, del, post and patch
     */
    request(verb, requestUrl, data, headers) {
        return __awaiter(this, void 0, void 0, function* () {
            if (this._disposed) {
                throw new Error('Client has already been disposed.');
            }
            const parsedUrl = new URL(requestUrl);
            let info = this._prepareRequest(verb, parsedUrl, headers);
            // Only perform retries on reads since writes may not be idempotent.
            const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb)
                ? this._maxRetries + 1
                : 1;
            let numTries = 0;
            let response;
            do {
                response = yield this.requestRaw(info, data);
                // Check if it's an authentication challenge
                if (response &&
                    response.message &&
                    response.message.statusCode === HttpCodes.Unauthorized) {
                    let authenticationHandler;
                    for (const handler of this.handlers) {
                        if (handler.canHandleAuthentication(response)) {
                            authenticationHandler = handler;
                            break;
                        }
                    }
                    if (authenticationHandler) {
                        return authenticationHandler.handleAuthentication(this, info, data);
                    }
                    else {
                        // We have received an unauthorized response but have no handlers to handle it.
                        // Let the response return to the caller.
                        return response;
                    }
                }
                let redirectsRemaining = this._maxRedirects;
                while (response.message.statusCode &&
                    HttpRedirectCodes.includes(response.message.statusCode) &&
                    this._allowRedirects &&
                    redirectsRemaining > 0) {
                    const redirectUrl = response.message.headers['location'];
                    if (!redirectUrl) {
                        // if there's no location to redirect to, we won't
                        break;
                    }
                    const parsedRedirectUrl = new URL(redirectUrl);
                    if (parsedUrl.protocol === 'https:' &&
                        parsedUrl.protocol !== parsedRedirectUrl.protocol &&
                        !this._allowRedirectDowngrade) {
                        throw new Error('Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.');
                    }
                    // we need to finish reading the response before reassigning response
                    // which will leak the open socket.
                    yield response.readBody();
                    // strip authorization header if redirected to a different hostname
                    if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
                        for (const header in headers) {
                            // header names are case insensitive
                            if (header.toLowerCase() === 'authorization') {
                                delete headers[header];
                            }
                        }
                    }
                    // let's make the request with the new redirectUrl
                    info = this._prepareRequest(verb, parsedRedirectUrl, headers);
                    response = yield this.requestRaw(info, data);
                    redirectsRemaining--;
                }
                if (!response.message.statusCode ||
                    !HttpResponseRetryCodes.includes(response.message.statusCode)) {
                    // If not a retry code, return immediately instead of retrying
                    return response;
                }
                numTries += 1;
                if (numTries < maxTries) {
                    yield response.readBody();
                    yield this._performExponentialBackoff(numTries);
                }
            } while (numTries < maxTries);
            return response;
        });
    }
    /**
     * Needs to be called if keepAlive is set to true in request options.
     */
    dispose() {
        if (this._agent) {
            this._agent.destroy();
        }
        this._disposed = true;
    }
    /**
     * Raw request.
     * @param info
     * @param data
     */
    requestRaw(info, data) {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve, reject) => {
                function callbackForResult(err, res) {
                    if (err) {
                        reject(err);
                    }
                    else if (!res) {
                        // If `err` is not passed, then `res` must be passed.
                        reject(new Error('Unknown error'));
                    }
                    else {
                        resolve(res);
                    }
                }
                this.requestRawWithCallback(info, data, callbackForResult);
            });
        });
    }
    /**
     * Raw request with callback.
     * @param info
     * @param data
     * @param onResult
     */
    requestRawWithCallback(info, data, onResult) {
        if (typeof data === 'string') {
            if (!info.options.headers) {
                info.options.headers = {};
            }
            info.options.headers['Content-Length'] = Buffer.byteLength(data, 'utf8');
        }
        let callbackCalled = false;
        function handleResult(err, res) {
            if (!callbackCalled) {
                callbackCalled = true;
                onResult(err, res);
            }
        }
        const req = info.httpModule.request(info.options, (msg) => {
            const res = new HttpClientResponse(msg);
            handleResult(undefined, res);
        });
        let socket;
        req.on('socket', sock => {
            socket = sock;
        });
        // If we ever get disconnected, we want the socket to timeout eventually
        req.setTimeout(this._socketTimeout || 3 * 60000, () => {
            if (socket) {
                socket.end();
            }
            handleResult(new Error(`Request timeout: ${info.options.path}`));
        });
        req.on('error', function (err) {
            // err has statusCode property
            // res should have headers
            handleResult(err);
        });
        if (data && typeof data === 'string') {
            req.write(data, 'utf8');
        }
        if (data && typeof data !== 'string') {
            data.on('close', function () {
                req.end();
            });
            data.pipe(req);
        }
        else {
            req.end();
        }
    }
    /**
     * Gets an http agent. This function is useful when you need an http agent that handles
     * routing through a proxy server - depending upon the url and proxy environment variables.
     * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
     */
    getAgent(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        return this._getAgent(parsedUrl);
    }
    getAgentDispatcher(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        const proxyUrl = getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (!useProxy) {
            return;
        }
        return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
    }
    _prepareRequest(method, requestUrl, headers) {
        const info = {};
        info.parsedUrl = requestUrl;
        const usingSsl = info.parsedUrl.protocol === 'https:';
        info.httpModule = usingSsl ? external_https_namespaceObject : external_http_namespaceObject;
        const defaultPort = usingSsl ? 443 : 80;
        info.options = {};
        info.options.host = info.parsedUrl.hostname;
        info.options.port = info.parsedUrl.port
            ? parseInt(info.parsedUrl.port)
            : defaultPort;
        info.options.path =
            (info.parsedUrl.pathname || '') + (info.parsedUrl.search || '');
        info.options.method = method;
        info.options.headers = this._mergeHeaders(headers);
        if (this.userAgent != null) {
            info.options.headers['user-agent'] = this.userAgent;
        }
        info.options.agent = this._getAgent(info.parsedUrl);
        // gives handlers an opportunity to participate
        if (this.handlers) {
            for (const handler of this.handlers) {
                handler.prepareRequest(info.options);
            }
        }
        return info;
    }
    _mergeHeaders(headers) {
        if (this.requestOptions && this.requestOptions.headers) {
            return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
        }
        return lowercaseKeys(headers || {});
    }
    /**
     * Gets an existing header value or returns a default.
     * Handles converting number header values to strings since HTTP headers must be strings.
     * Note: This returns string | string[] since some headers can have multiple values.
     * For headers that must always be a single string (like Content-Type), use the
     * specialized _getExistingOrDefaultContentTypeHeader method instead.
     */
    _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
            const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
            if (headerValue) {
                clientHeader =
                    typeof headerValue === 'number' ? headerValue.toString() : headerValue;
            }
        }
        const additionalValue = additionalHeaders[header];
        if (additionalValue !== undefined) {
            return typeof additionalValue === 'number'
                ? additionalValue.toString()
                : additionalValue;
        }
        if (clientHeader !== undefined) {
            return clientHeader;
        }
        return _default;
    }
    /**
     * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
     * Always returns a single string (not an array) since Content-Type should be a single value.
     * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
     * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
     * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
     */
    _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
            const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
            if (headerValue) {
                if (typeof headerValue === 'number') {
                    clientHeader = String(headerValue);
                }
                else if (Array.isArray(headerValue)) {
                    clientHeader = headerValue.join(', ');
                }
                else {
                    clientHeader = headerValue;
                }
            }
        }
        const additionalValue = additionalHeaders[Headers.ContentType];
        // Return the first non-undefined value, converting numbers or arrays to strings if necessary
        if (additionalValue !== undefined) {
            if (typeof additionalValue === 'number') {
                return String(additionalValue);
            }
            else if (Array.isArray(additionalValue)) {
                return additionalValue.join(', ');
            }
            else {
                return additionalValue;
            }
        }
        if (clientHeader !== undefined) {
            return clientHeader;
        }
        return _default;
    }
    _getAgent(parsedUrl) {
        let agent;
        const proxyUrl = getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (this._keepAlive && useProxy) {
            agent = this._proxyAgent;
        }
        if (!useProxy) {
            agent = this._agent;
        }
        // if agent is already assigned use that agent.
        if (agent) {
            return agent;
        }
        const usingSsl = parsedUrl.protocol === 'https:';
        let maxSockets = 100;
        if (this.requestOptions) {
            maxSockets = this.requestOptions.maxSockets || external_http_.globalAgent.maxSockets;
        }
        // This is `useProxy` again, but we need to check `proxyURl` directly for TypeScripts's flow analysis.
        if (proxyUrl && proxyUrl.hostname) {
            const agentOptions = {
                maxSockets,
                keepAlive: this._keepAlive,
                proxy: Object.assign(Object.assign({}, ((proxyUrl.username || proxyUrl.password) && {
                    proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
                })), { host: proxyUrl.hostname, port: proxyUrl.port })
            };
            let tunnelAgent;
            const overHttps = proxyUrl.protocol === 'https:';
            if (usingSsl) {
                tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
            }
            else {
                tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
            }
            agent = tunnelAgent(agentOptions);
            this._proxyAgent = agent;
        }
        // if tunneling agent isn't assigned create a new agent
        if (!agent) {
            const options = { keepAlive: this._keepAlive, maxSockets };
            agent = usingSsl ? new external_https_.Agent(options) : new external_http_.Agent(options);
            this._agent = agent;
        }
        if (usingSsl && this._ignoreSslError) {
            // we don't want to set NODE_TLS_REJECT_UNAUTHORIZED=0 since that will affect request for entire process
            // http.RequestOptions doesn't expose a way to modify RequestOptions.agent.options
            // we have to cast it to any and change it directly
            agent.options = Object.assign(agent.options || {}, {
                rejectUnauthorized: false
            });
        }
        return agent;
    }
    _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
        let proxyAgent;
        if (this._keepAlive) {
            proxyAgent = this._proxyAgentDispatcher;
        }
        // if agent is already assigned use that agent.
        if (proxyAgent) {
            return proxyAgent;
        }
        const usingSsl = parsedUrl.protocol === 'https:';
        proxyAgent = new late_js_.ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, ((proxyUrl.username || proxyUrl.password) && {
            token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString('base64')}`
        })));
        this._proxyAgentDispatcher = proxyAgent;
        if (usingSsl && this._ignoreSslError) {
            // we don't want to set NODE_TLS_REJECT_UNAUTHORIZED=0 since that will affect request for entire process
            // http.RequestOptions doesn't expose a way to modify RequestOptions.agent.options
            // we have to cast it to any and change it directly
            proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
                rejectUnauthorized: false
            });
        }
        return proxyAgent;
    }
    _getUserAgentWithOrchestrationId(userAgent) {
        const baseUserAgent = userAgent || 'actions/http-client';
        const orchId = process.env['ACTIONS_ORCHESTRATION_ID'];
        if (orchId) {
            // Sanitize the orchestration ID to ensure it contains only valid characters
            // Valid characters: 0-9, a-z, _, -, .
            const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, '_');
            return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
        }
        return baseUserAgent;
    }
    _performExponentialBackoff(retryNumber) {
        return __awaiter(this, void 0, void 0, function* () {
            retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
            const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
            return new Promise(resolve => setTimeout(() => resolve(), ms));
        });
    }
    _processResponse(res, options) {
        return __awaiter(this, void 0, void 0, function* () {
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                const statusCode = res.message.statusCode || 0;
                const response = {
                    statusCode,
                    result: null,
                    headers: {}
                };
                // not found leads to null obj returned
                if (statusCode === HttpCodes.NotFound) {
                    resolve(response);
                }
                // get the result from the body
                function dateTimeDeserializer(key, value) {
                    if (typeof value === 'string') {
                        const a = new Date(value);
                        if (!isNaN(a.valueOf())) {
                            return a;
                        }
                    }
                    return value;
                }
                let obj;
                let contents;
                try {
                    contents = yield res.readBody();
                    if (contents && contents.length > 0) {
                        if (options && options.deserializeDates) {
                            obj = JSON.parse(contents, dateTimeDeserializer);
                        }
                        else {
                            obj = JSON.parse(contents);
                        }
                        response.result = obj;
                    }
                    response.headers = res.message.headers;
                }
                catch (err) {
                    // Invalid resource (contents not json);  leaving result obj null
                }
                // note that 3xx redirects are handled by the http layer.
                if (statusCode > 299) {
                    let msg;
                    // if exception/error in body, attempt to get better error
                    if (obj && obj.message) {
                        msg = obj.message;
                    }
                    else if (contents && contents.length > 0) {
                        // it may be the case that the exception is in the body message as string
                        msg = contents;
                    }
                    else {
                        msg = `Failed request: (${statusCode})`;
                    }
                    const err = new HttpClientError(msg, statusCode);
                    err.result = response.result;
                    reject(err);
                }
                else {
                    resolve(response);
                }
            }));
        });
    }
}
const lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => ((c[k.toLowerCase()] = obj[k]), c), {});
//# sourceMappingURL=index.js.map

/***/ }),

/***/ 77934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BuJ: () => (/* binding */ getDotPath),
/* harmony export */   E2x: () => (/* binding */ finite),
/* harmony export */   FsL: () => (/* binding */ pipe),
/* harmony export */   IeY: () => (/* binding */ custom),
/* harmony export */   Ikc: () => (/* binding */ object),
/* harmony export */   K39: () => (/* binding */ base64),
/* harmony export */   KCZ: () => (/* binding */ union),
/* harmony export */   KIO: () => (/* binding */ picklist),
/* harmony export */   L5J: () => (/* binding */ unknown),
/* harmony export */   NpB: () => (/* binding */ fallback),
/* harmony export */   OZ5: () => (/* binding */ url),
/* harmony export */   PXX: () => (/* binding */ toLowerCase),
/* harmony export */   Ru6: () => (/* binding */ maxLength),
/* harmony export */   Wwf: () => (/* binding */ minValue),
/* harmony export */   YOg: () => (/* binding */ array),
/* harmony export */   YjP: () => (/* binding */ string),
/* harmony export */   _H3: () => (/* binding */ looseObject),
/* harmony export */   aig: () => (/* binding */ number),
/* harmony export */   cGV: () => (/* binding */ maxValue),
/* harmony export */   cl6: () => (/* binding */ nullish),
/* harmony export */   hq: () => (/* binding */ nonEmpty),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   lqM: () => (/* binding */ optional),
/* harmony export */   ndf: () => (/* binding */ integer),
/* harmony export */   pdi: () => (/* binding */ transform),
/* harmony export */   qgA: () => (/* binding */ parse),
/* harmony export */   rej: () => (/* binding */ strictObject),
/* harmony export */   uRe: () => (/* binding */ uuid),
/* harmony export */   vmo: () => (/* binding */ digits),
/* harmony export */   xLC: () => (/* binding */ safeParse),
/* harmony export */   yGV: () => (/* binding */ regex),
/* harmony export */   yhX: () => (/* binding */ isoTimestamp),
/* harmony export */   z6Y: () => (/* binding */ check),
/* harmony export */   zMY: () => (/* binding */ boolean)
/* harmony export */ });
/* unused harmony exports BASE64_REGEX, BIC_REGEX, CUID2_REGEX, DECIMAL_REGEX, DIGITS_REGEX, DOMAIN_REGEX, EMAIL_REGEX, EMOJI_REGEX, HEXADECIMAL_REGEX, HEX_COLOR_REGEX, IMEI_REGEX, IPV4_REGEX, IPV6_REGEX, IP_REGEX, ISO_DATE_REGEX, ISO_DATE_TIME_REGEX, ISO_DATE_TIME_SECOND_REGEX, ISO_TIMESTAMP_REGEX, ISO_TIME_REGEX, ISO_TIME_SECOND_REGEX, ISO_WEEK_REGEX, ISRC_REGEX, JWS_COMPACT_REGEX, KSUID_REGEX, MAC48_REGEX, MAC64_REGEX, MAC_REGEX, NANO_ID_REGEX, OCTAL_REGEX, RFC_EMAIL_REGEX, SLUG_REGEX, ULID_REGEX, UUID_REGEX, ValiError, _addIssue, _cloneDataset, _formatCase, _getByteCount, _getCodePointCount, _getGraphemeCount, _getLastMetadata, _getWordCount, _isLuhnAlgo, _isSameValueZero, _isValidObjectKey, _isValueMatch, _joinExpects, _standardSchema, _stringify, any, args, argsAsync, arrayAsync, assert, awaitAsync, bic, bigint, blob, brand, bytes, cache, cacheAsync, checkAsync, checkItems, checkItemsAsync, codePoints, config, creditCard, cuid2, customAsync, date, decimal, deleteGlobalConfig, deleteGlobalMessage, deleteSchemaMessage, deleteSpecificMessage, description, domain, email, emoji, empty, endsWith, entries, entriesFromList, entriesFromObjects, enum, enum_, everyItem, exactOptional, exactOptionalAsync, examples, excludes, fallbackAsync, file, filterItems, findItem, flatten, flavor, forward, forwardAsync, function, function_, getDefault, getDefaults, getDefaultsAsync, getDescription, getExamples, getFallback, getFallbacks, getFallbacksAsync, getGlobalConfig, getGlobalMessage, getMetadata, getSchemaMessage, getSpecificMessage, getTitle, graphemes, gtValue, guard, hash, hexColor, hexadecimal, imei, includes, instance, intersect, intersectAsync, ip, ipv4, ipv6, isOfKind, isOfType, isValiError, isbn, isoDate, isoDateTime, isoDateTimeSecond, isoTime, isoTimeSecond, isoWeek, isrc, jwsCompact, keyof, ksuid, lazy, lazyAsync, length, literal, looseObjectAsync, looseTuple, looseTupleAsync, ltValue, mac, mac48, mac64, map, mapAsync, mapItems, maxBytes, maxCodePoints, maxEntries, maxGraphemes, maxSize, maxWords, message, metadata, mimeType, minBytes, minCodePoints, minEntries, minGraphemes, minLength, minSize, minWords, multipleOf, nan, nanoid, never, nonNullable, nonNullableAsync, nonNullish, nonNullishAsync, nonOptional, nonOptionalAsync, nonTrimmed, normalize, notBytes, notCodePoints, notEntries, notGraphemes, notLength, notSize, notValue, notValues, notWords, null, null_, nullable, nullableAsync, nullishAsync, objectAsync, objectWithRest, objectWithRestAsync, octal, omit, optionalAsync, parseAsync, parseBoolean, parseJson, parser, parserAsync, partial, partialAsync, partialCheck, partialCheckAsync, pick, pipeAsync, promise, rawCheck, rawCheckAsync, rawTransform, rawTransformAsync, readonly, record, recordAsync, reduceItems, required, requiredAsync, returns, returnsAsync, rfcEmail, safeInteger, safeParseAsync, safeParser, safeParserAsync, set, setAsync, setGlobalConfig, setGlobalMessage, setSchemaMessage, setSpecificMessage, size, slug, someItem, sortItems, startsWith, strictObjectAsync, strictTuple, strictTupleAsync, stringifyJson, summarize, symbol, title, toBigint, toBoolean, toCamelCase, toDate, toKebabCase, toMaxValue, toMinValue, toNumber, toPascalCase, toSnakeCase, toString, toUpperCase, transformAsync, trim, trimEnd, trimStart, trimmed, tuple, tupleAsync, tupleWithRest, tupleWithRestAsync, ulid, undefined, undefined_, undefinedable, undefinedableAsync, unionAsync, unwrap, value, values, variant, variantAsync, void, void_, words */
//#region src/storages/globalConfig/globalConfig.ts
let store$4;
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Sets the global configuration.
*
* @param config The configuration.
*/
function setGlobalConfig(config$1) {
	store$4 = {
		...store$4,
		...config$1
	};
}
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1 && !store$4) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? store$4?.lang,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
		abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
	};
}
/**
* Deletes the global configuration.
*/
function deleteGlobalConfig() {
	store$4 = void 0;
}

//#endregion
//#region src/storages/globalMessage/globalMessage.ts
let store$3;
/**
* Sets a global error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setGlobalMessage(message$1, lang) {
	if (!store$3) store$3 = /* @__PURE__ */ new Map();
	store$3.set(lang, message$1);
}
/**
* Returns a global error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalMessage(lang) {
	return store$3?.get(lang);
}
/**
* Deletes a global error message.
*
* @param lang The language of the message.
*/
function deleteGlobalMessage(lang) {
	store$3?.delete(lang);
}

//#endregion
//#region src/storages/schemaMessage/schemaMessage.ts
let store$2;
/**
* Sets a schema error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setSchemaMessage(message$1, lang) {
	if (!store$2) store$2 = /* @__PURE__ */ new Map();
	store$2.set(lang, message$1);
}
/**
* Returns a schema error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSchemaMessage(lang) {
	return store$2?.get(lang);
}
/**
* Deletes a schema error message.
*
* @param lang The language of the message.
*/
function deleteSchemaMessage(lang) {
	store$2?.delete(lang);
}

//#endregion
//#region src/storages/specificMessage/specificMessage.ts
let store$1;
/**
* Sets a specific error message.
*
* @param reference The identifier reference.
* @param message The error message.
* @param lang The language of the message.
*/
function setSpecificMessage(reference, message$1, lang) {
	if (!store$1) store$1 = /* @__PURE__ */ new Map();
	if (!store$1.get(reference)) store$1.set(reference, /* @__PURE__ */ new Map());
	store$1.get(reference).set(lang, message$1);
}
/**
* Returns a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSpecificMessage(reference, lang) {
	return store$1?.get(reference)?.get(lang);
}
/**
* Deletes a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*/
function deleteSpecificMessage(reference, lang) {
	store$1?.get(reference)?.delete(lang);
}

//#endregion
//#region src/utils/_stringify/_stringify.ts
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}

//#endregion
//#region src/utils/_addIssue/_addIssue.ts
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}

//#endregion
//#region src/utils/_cloneDataset/_cloneDataset.ts
/**
* Creates a shallow copy of a dataset.
*
* Hint: The `value` is copied by reference, but the `issues` array, its issues
* and their `path` arrays are cloned to avoid reusing mutable dataset state
* across multiple runs. Mutating a returned object or array value can
* therefore affect later cache hits that reuse the same cached output.
*
* @param dataset The output dataset.
*
* @returns The copied output dataset.
*/
/* @__NO_SIDE_EFFECTS__ */
function _cloneDataset(dataset) {
	return {
		typed: dataset.typed,
		value: dataset.value,
		issues: dataset.issues?.map((issue) => ({
			...issue,
			path: issue.path && [...issue.path]
		}))
	};
}

//#endregion
//#region src/utils/_formatCase/_formatCase.ts
/**
* Splits a string into lowercase words and rejoins them with the given
* separator and capitalization rules.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries. Whether the first or subsequent words are
* capitalized is controlled by `capFirst` and `capRest`.
*
* Hint: Implemented in a single pass that emits directly to the result
* string to avoid an intermediate `string[]` allocation. ASCII chars are
* classified via char codes to skip `.toLowerCase()` and `.toUpperCase()`
* method calls in the common case.
*
* Hint: Digits are treated as a separate character class, so `item2Name`
* yields `item2` and `name` rather than `item`, `2` and `name`.
*
* @param input The input string.
* @param separator The string inserted between words.
* @param capFirst Whether to capitalize the first word.
* @param capRest Whether to capitalize subsequent words.
*
* @returns The formatted string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _formatCase(input, separator, capFirst, capRest) {
	let result = "";
	let firstWord = true;
	let start = 0;
	let prev = 0;
	let prevPrev = 0;
	let prevStart = 0;
	const flush = (end) => {
		if (end > start) {
			let word = input.slice(start, end).toLowerCase();
			if (firstWord ? capFirst : capRest) {
				const firstCode = word.charCodeAt(0);
				if (firstCode >= 97 && firstCode <= 122) word = String.fromCharCode(firstCode - 32) + word.slice(1);
				else {
					const charLen = firstCode >= 55296 && firstCode <= 56319 ? 2 : 1;
					word = word.slice(0, charLen).toUpperCase() + word.slice(charLen);
				}
			}
			result += firstWord ? word : separator + word;
			firstWord = false;
		}
	};
	for (let index = 0; index < input.length; index++) {
		const code = input.charCodeAt(index);
		let type;
		let charLen = 1;
		if (code === 32 || code === 9 || code === 10 || code === 11 || code === 12 || code === 13 || code === 45 || code === 95) {
			flush(index);
			start = index + 1;
			type = 0;
		} else if (code < 128) type = code >= 65 && code <= 90 ? 1 : code >= 97 && code <= 122 ? 2 : 3;
		else {
			const char = String.fromCodePoint(input.codePointAt(index));
			charLen = char.length;
			const charLower = char.toLowerCase();
			type = charLower === char.toUpperCase() ? 3 : char === charLower ? 2 : 1;
		}
		if (type === 1 && (prev === 2 || prev === 3) && index > start) {
			flush(index);
			start = index;
		} else if (type === 2 && prev === 1 && prevPrev === 1 && prevStart > start) {
			flush(prevStart);
			start = prevStart;
		}
		prevPrev = prev;
		prev = type;
		prevStart = index;
		index += charLen - 1;
	}
	flush(input.length);
	return result;
}

//#endregion
//#region src/utils/_getByteCount/_getByteCount.ts
let textEncoder;
/**
* Returns the byte count of the input.
*
* @param input The input to be measured.
*
* @returns The byte count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getByteCount(input) {
	if (!textEncoder) textEncoder = new TextEncoder();
	return textEncoder.encode(input).length;
}

//#endregion
//#region src/utils/_getCodePointCount/_getCodePointCount.ts
/**
* Returns the code point count of the input.
*
* @param input The input to be measured.
*
* @returns The code point count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getCodePointCount(input) {
	let count = input.length;
	const lengthMinus1 = input.length - 1;
	for (let i = 0; i < lengthMinus1;) if (input.codePointAt(i) <= 65535) i++;
	else {
		i += 2;
		count--;
	}
	return count;
}

//#endregion
//#region src/utils/_getGraphemeCount/_getGraphemeCount.ts
let segmenter;
/**
* Returns the grapheme count of the input.
*
* @param input The input to be measured.
*
* @returns The grapheme count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getGraphemeCount(input) {
	if (!segmenter) segmenter = new Intl.Segmenter();
	const segments = segmenter.segment(input);
	let count = 0;
	for (const _ of segments) count++;
	return count;
}

//#endregion
//#region src/utils/_getLastMetadata/_getLastMetadata.ts
/**
* Returns the last top-level value of a given metadata type from a schema
* using a breadth-first search that starts with the last item in the pipeline.
*
* @param schema The schema to search.
* @param type The metadata type.
*
* @returns The value, if any.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getLastMetadata(schema, type) {
	if ("pipe" in schema) {
		const nestedSchemas = [];
		for (let index = schema.pipe.length - 1; index >= 0; index--) {
			const item = schema.pipe[index];
			if (item.kind === "schema" && "pipe" in item) nestedSchemas.push(item);
			else if (item.kind === "metadata" && item.type === type) return item[type];
		}
		for (const nestedSchema of nestedSchemas) {
			const result = /* @__PURE__ */ _getLastMetadata(nestedSchema, type);
			if (result !== void 0) return result;
		}
	}
}

//#endregion
//#region src/utils/_getWordCount/_getWordCount.ts
let store;
/**
* Returns the word count of the input.
*
* @param locales The locales to be used.
* @param input The input to be measured.
*
* @returns The word count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getWordCount(locales, input) {
	if (!store) store = /* @__PURE__ */ new Map();
	const key = String(locales);
	let segmenter$1 = store.get(key);
	if (!segmenter$1) {
		segmenter$1 = new Intl.Segmenter(locales, { granularity: "word" });
		store.set(key, segmenter$1);
	}
	const segments = segmenter$1.segment(input);
	let count = 0;
	for (const segment of segments) if (segment.isWordLike) count++;
	return count;
}

//#endregion
//#region src/utils/_isLuhnAlgo/_isLuhnAlgo.ts
/**
* Checks whether a string with numbers corresponds to the luhn algorithm.
*
* @param input The input to be checked.
*
* @returns Whether input is valid.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isLuhnAlgo(input) {
	let index = input.length;
	let bit = 1;
	let sum = 0;
	while (index) {
		const charCode = input.charCodeAt(--index);
		if (charCode >= 48 && charCode <= 57) {
			const value$1 = charCode - 48;
			bit ^= 1;
			sum += bit ? value$1 > 4 ? value$1 * 2 - 9 : value$1 * 2 : value$1;
		}
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/utils/_isSameValueZero/_isSameValueZero.ts
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}

//#endregion
//#region src/utils/_isValidObjectKey/_isValidObjectKey.ts
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}

//#endregion
//#region src/utils/_isValueMatch/_isValueMatch.ts
/**
* Checks whether a value matches a value action requirement.
*
* @param requirement The value action requirement.
* @param value The value to check.
*
* @returns Whether the value matches the requirement.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}

//#endregion
//#region src/utils/_joinExpects/_joinExpects.ts
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}

//#endregion
//#region src/utils/_standardSchema/_standardSchema.ts
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}

//#endregion
//#region src/utils/entriesFromList/entriesFromList.ts
/**
* Creates an object entries definition from a list of keys and a schema.
*
* @param list A list of keys.
* @param schema The schema of the keys.
*
* @returns The object entries.
*/
/* @__NO_SIDE_EFFECTS__ */
function entriesFromList(list, schema) {
	const entries$1 = {};
	for (const key of list) entries$1[key] = schema;
	return entries$1;
}

//#endregion
//#region src/utils/entriesFromObjects/entriesFromObjects.ts
/* @__NO_SIDE_EFFECTS__ */
function entriesFromObjects(schemas) {
	const entries$1 = {};
	for (const schema of schemas) Object.assign(entries$1, schema.entries);
	return entries$1;
}

//#endregion
//#region src/utils/getDotPath/getDotPath.ts
/* @__NO_SIDE_EFFECTS__ */
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}

//#endregion
//#region src/utils/isOfKind/isOfKind.ts
/**
* A generic type guard to check the kind of an object.
*
* @param kind The kind to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfKind(kind, object$1) {
	return object$1.kind === kind;
}

//#endregion
//#region src/utils/isOfType/isOfType.ts
/**
* A generic type guard to check the type of an object.
*
* @param type The type to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfType(type, object$1) {
	return object$1.type === type;
}

//#endregion
//#region src/utils/ValiError/ValiError.ts
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};

//#endregion
//#region src/utils/isValiError/isValiError.ts
/**
* A type guard to check if an error is a ValiError.
*
* @param error The error to check.
*
* @returns Whether its a ValiError.
*/
/* @__NO_SIDE_EFFECTS__ */
function isValiError(error) {
	return error instanceof ValiError;
}

//#endregion
//#region src/actions/args/args.ts
/* @__NO_SIDE_EFFECTS__ */
function args(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: args,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const argsDataset = this.schema["~run"]({ value: args_ }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/args/argsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function argsAsync(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: argsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args$1) => {
				const argsDataset = await schema["~run"]({ value: args$1 }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/await/awaitAsync.ts
/**
* Creates an await transformation action.
*
* @returns An await action.
*/
/* @__NO_SIDE_EFFECTS__ */
function awaitAsync() {
	return {
		kind: "transformation",
		type: "await",
		reference: awaitAsync,
		async: true,
		async "~run"(dataset) {
			dataset.value = await dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/regex.ts
/**
* [Base64](https://en.wikipedia.org/wiki/Base64) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
* The group is written out instead of using `{4}` because V8 otherwise throws a
* `RangeError` for inputs longer than a few megabytes.
*/
const BASE64_REGEX = /^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;
/**
* [BIC](https://en.wikipedia.org/wiki/ISO_9362) regex.
*/
const BIC_REGEX = /^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u;
/**
* [Cuid2](https://github.com/paralleldrive/cuid2) regex.
*/
const CUID2_REGEX = /^[a-z][\da-z]*$/u;
/**
* [Decimal](https://en.wikipedia.org/wiki/Decimal) regex.
*/
const DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
/**
* [Digits](https://en.wikipedia.org/wiki/Numerical_digit) regex.
*/
const DIGITS_REGEX = /^\d+$/u;
/**
* [Domain name](https://en.wikipedia.org/wiki/Domain_name) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* ASCII-only validation. Internationalized domain names (IDNs) are not
* supported, including Punycode-encoded labels.
*/
const DOMAIN_REGEX = /^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u;
/**
* [Email address](https://en.wikipedia.org/wiki/Email_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const EMAIL_REGEX = /^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u;
/**
* Emoji regex from [emoji-regex-xs](https://github.com/slevithan/emoji-regex-xs) v1.0.0 (MIT license).
*
* Hint: We decided against the newer `/^\p{RGI_Emoji}+$/v` regex because it is
* not supported in older runtimes and does not match all emoji.
*/
const EMOJI_REGEX = /^(?:[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation}))*)+$/u;
/**
* [Hexadecimal](https://en.wikipedia.org/wiki/Hexadecimal) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
/**
* [Hex color](https://en.wikipedia.org/wiki/Web_colors#Hex_triplet) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEX_COLOR_REGEX = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u;
/**
* [IMEI](https://en.wikipedia.org/wiki/International_Mobile_Equipment_Identity) regex.
*/
const IMEI_REGEX = /^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u;
/**
* [IPv4](https://en.wikipedia.org/wiki/IPv4) regex.
*/
const IPV4_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u;
/**
* [IPv6](https://en.wikipedia.org/wiki/IPv6) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IPV6_REGEX = /^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [IP](https://en.wikipedia.org/wiki/IP_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IP_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date regex.
*/
const ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time regex.
*/
const ISO_DATE_TIME_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time with seconds regex.
*/
const ISO_DATE_TIME_SECOND_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time regex.
*/
const ISO_TIME_REGEX = /^(?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time with seconds regex.
*/
const ISO_TIME_SECOND_REGEX = /^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) timestamp regex. Allows a
* space as a date/time separator and an optional space before the UTC offset.
*/
const ISO_TIMESTAMP_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) week regex.
*/
const ISO_WEEK_REGEX = /^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u;
/**
* [JWS compact serialization](https://datatracker.ietf.org/doc/html/rfc7515#section-3.1)
* regex.
*
* Hint: Empty payload and signature segments are allowed because the
* Base64URL-encoded representation of an empty octet sequence is an empty
* string. The groups are written out instead of using `{4}` because V8
* otherwise throws a `RangeError` for inputs longer than a few megabytes.
*/
const JWS_COMPACT_REGEX = /^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u;
/**
* [ISRC](https://en.wikipedia.org/wiki/International_Standard_Recording_Code) regex.
*/
const ISRC_REGEX = /^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u;
/**
* [KSUID](https://github.com/segmentio/ksuid) regex.
*/
const KSUID_REGEX = /^[a-zA-Z0-9]{27}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 48 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC48_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 64 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC64_REGEX = /^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [Nano ID](https://github.com/ai/nanoid) regex.
*/
const NANO_ID_REGEX = /^[\w-]+$/u;
/**
* [Octal](https://en.wikipedia.org/wiki/Octal) regex.
*/
const OCTAL_REGEX = /^(?:0[oO])?[0-7]+$/u;
/**
* [RFC 5322 email address](https://datatracker.ietf.org/doc/html/rfc5322#section-3.4.1) regex.
*
* Hint: This regex was taken from the [HTML Living Standard Specification](https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address) and does not perfectly represent RFC 5322.
*/
const RFC_EMAIL_REGEX = /^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/**
* [Slug](https://en.wikipedia.org/wiki/Clean_URL#Slug) regex.
*/
const SLUG_REGEX = /^[\da-z]+(?:[-_][\da-z]+)*$/u;
/**
* [ULID](https://github.com/ulid/spec) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* Hint: The first character is restricted to `[0-7]` because the 48-bit
* timestamp cannot exceed 2^48-1, making the maximum valid ULID
* `7ZZZZZZZZZZZZZZZZZZZZZZZZZ` in Crockford's Base32 encoding.
*/
const ULID_REGEX = /^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u;
/**
* [UUID](https://en.wikipedia.org/wiki/Universally_unique_identifier) regex.
*
* Hint: Following [RFC 9562](https://www.rfc-editor.org/rfc/rfc9562), the version must be 1 to 8 and the variant must be `8`, `9`, `a` or `b`. The Nil and Max UUIDs follow neither rule but are valid as special cases.
*/
const UUID_REGEX = /^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;

//#endregion
//#region src/actions/base64/base64.ts
/* @__NO_SIDE_EFFECTS__ */
function base64(message$1) {
	return {
		kind: "validation",
		type: "base64",
		reference: base64,
		async: false,
		expects: null,
		requirement: BASE64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Base64", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bic/bic.ts
/* @__NO_SIDE_EFFECTS__ */
function bic(message$1) {
	return {
		kind: "validation",
		type: "bic",
		reference: bic,
		async: false,
		expects: null,
		requirement: BIC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "BIC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/brand/brand.ts
/**
* Creates a brand transformation action.
*
* @param name The brand name.
*
* @returns A brand action.
*/
/* @__NO_SIDE_EFFECTS__ */
function brand(name) {
	return {
		kind: "transformation",
		type: "brand",
		reference: brand,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bytes/bytes.ts
/* @__NO_SIDE_EFFECTS__ */
function bytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "bytes",
		reference: bytes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 !== this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/check.ts
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/checkAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: checkAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItems.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItemsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItemsAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItemsAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed) {
				const requirementResults = await Promise.all(dataset.value.map(this.requirement));
				for (let index = 0; index < dataset.value.length; index++) if (!requirementResults[index]) {
					const item = dataset.value[index];
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/codePoints/codePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function codePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "code_points",
		reference: codePoints,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/creditCard/creditCard.ts
/**
* Credit card regex.
*/
const CREDIT_CARD_REGEX = /^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u;
/**
* Sanitize regex.
*/
const SANITIZE_REGEX = /[- ]/gu;
/**
* Provider regex list.
*/
const PROVIDER_REGEX_LIST = (/* unused pure expression or super */ null && ([
	/^3[47]\d{13}$/u,
	/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
	/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,
	/^(?:2131|1800|35\d{3})\d{11}$/u,
	/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
	/^(?:6[27]\d{14,17}|81\d{14,17})$/u,
	/^4\d{12}(?:\d{3,6})?$/u
]));
/* @__NO_SIDE_EFFECTS__ */
function creditCard(message$1) {
	return {
		kind: "validation",
		type: "credit_card",
		reference: creditCard,
		async: false,
		expects: null,
		requirement(input) {
			let sanitized;
			return CREDIT_CARD_REGEX.test(input) && (sanitized = input.replace(SANITIZE_REGEX, "")) && PROVIDER_REGEX_LIST.some((regex$1) => regex$1.test(sanitized)) && /* @__PURE__ */ _isLuhnAlgo(sanitized);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "credit card", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/cuid2/cuid2.ts
/* @__NO_SIDE_EFFECTS__ */
function cuid2(message$1) {
	return {
		kind: "validation",
		type: "cuid2",
		reference: cuid2,
		async: false,
		expects: null,
		requirement: CUID2_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Cuid2", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/decimal/decimal.ts
/* @__NO_SIDE_EFFECTS__ */
function decimal(message$1) {
	return {
		kind: "validation",
		type: "decimal",
		reference: decimal,
		async: false,
		expects: null,
		requirement: DECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/description/description.ts
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: description,
		description: description_
	};
}

//#endregion
//#region src/actions/digits/digits.ts
/* @__NO_SIDE_EFFECTS__ */
function digits(message$1) {
	return {
		kind: "validation",
		type: "digits",
		reference: digits,
		async: false,
		expects: null,
		requirement: DIGITS_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "digits", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/domain/domain.ts
/* @__NO_SIDE_EFFECTS__ */
function domain(message$1) {
	return {
		kind: "validation",
		type: "domain",
		reference: domain,
		expects: null,
		async: false,
		requirement: DOMAIN_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "domain", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/email/email.ts
/* @__NO_SIDE_EFFECTS__ */
function email(message$1) {
	return {
		kind: "validation",
		type: "email",
		reference: email,
		expects: null,
		async: false,
		requirement: EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/emoji/emoji.ts
/* @__NO_SIDE_EFFECTS__ */
function emoji(message$1) {
	return {
		kind: "validation",
		type: "emoji",
		reference: emoji,
		async: false,
		expects: null,
		requirement: EMOJI_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "emoji", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/empty/empty.ts
/* @__NO_SIDE_EFFECTS__ */
function empty(message$1) {
	return {
		kind: "validation",
		type: "empty",
		reference: empty,
		async: false,
		expects: "0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > 0) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/endsWith/endsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function endsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "ends_with",
		reference: endsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.endsWith(this.requirement)) _addIssue(this, "end", dataset, config$1, { received: `"${dataset.value.slice(-this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/entries/entries.ts
/* @__NO_SIDE_EFFECTS__ */
function entries(requirement, message$1) {
	return {
		kind: "validation",
		type: "entries",
		reference: entries,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count !== this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/everyItem/everyItem.ts
/* @__NO_SIDE_EFFECTS__ */
function everyItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "every_item",
		reference: everyItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.every(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/examples/examples.ts
/**
* Creates an examples metadata action.
*
* @param examples_ The examples.
*
* @returns An examples action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function examples(examples_) {
	return {
		kind: "metadata",
		type: "examples",
		reference: examples,
		examples: examples_
	};
}

//#endregion
//#region src/actions/excludes/excludes.ts
/* @__NO_SIDE_EFFECTS__ */
function excludes(requirement, message$1) {
	const received = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "excludes",
		reference: excludes,
		async: false,
		expects: `!${received}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/filterItems/filterItems.ts
/* @__NO_SIDE_EFFECTS__ */
function filterItems(operation) {
	return {
		kind: "transformation",
		type: "filter_items",
		reference: filterItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.filter(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/findItem/findItem.ts
/* @__NO_SIDE_EFFECTS__ */
function findItem(operation) {
	return {
		kind: "transformation",
		type: "find_item",
		reference: findItem,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.find(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/finite/finite.ts
/* @__NO_SIDE_EFFECTS__ */
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/flavor/flavor.ts
/**
* Creates a flavor transformation action.
*
* @param name The flavor name.
*
* @returns A flavor action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function flavor(name) {
	return {
		kind: "transformation",
		type: "flavor",
		reference: flavor,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/graphemes/graphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function graphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "graphemes",
		reference: graphemes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/gtValue/gtValue.ts
/* @__NO_SIDE_EFFECTS__ */
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/guard/guard.ts
/* @__NO_SIDE_EFFECTS__ */
function guard(requirement, message$1) {
	return {
		kind: "transformation",
		type: "guard",
		reference: guard,
		async: false,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) {
				_addIssue(this, "input", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hash/hash.ts
/**
* Hash lengths object.
*/
const HASH_LENGTHS = {
	md4: 32,
	md5: 32,
	sha1: 40,
	sha256: 64,
	sha384: 96,
	sha512: 128,
	ripemd128: 32,
	ripemd160: 40,
	tiger128: 32,
	tiger160: 40,
	tiger192: 48,
	crc32: 8,
	crc32b: 8,
	adler32: 8
};
/* @__NO_SIDE_EFFECTS__ */
function hash(types, message$1) {
	return {
		kind: "validation",
		type: "hash",
		reference: hash,
		expects: null,
		async: false,
		requirement: RegExp(types.map((type) => `^[a-fA-F0-9]{${HASH_LENGTHS[type]}}$`).join("|"), "u"),
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hash", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexadecimal/hexadecimal.ts
/* @__NO_SIDE_EFFECTS__ */
function hexadecimal(message$1) {
	return {
		kind: "validation",
		type: "hexadecimal",
		reference: hexadecimal,
		async: false,
		expects: null,
		requirement: HEXADECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hexadecimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexColor/hexColor.ts
/* @__NO_SIDE_EFFECTS__ */
function hexColor(message$1) {
	return {
		kind: "validation",
		type: "hex_color",
		reference: hexColor,
		async: false,
		expects: null,
		requirement: HEX_COLOR_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hex color", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/imei/imei.ts
/* @__NO_SIDE_EFFECTS__ */
function imei(message$1) {
	return {
		kind: "validation",
		type: "imei",
		reference: imei,
		async: false,
		expects: null,
		requirement(input) {
			return IMEI_REGEX.test(input) && /* @__PURE__ */ _isLuhnAlgo(input);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "IMEI", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/includes/includes.ts
/* @__NO_SIDE_EFFECTS__ */
function includes(requirement, message$1) {
	const expects = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "includes",
		reference: includes,
		async: false,
		expects,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received: `!${expects}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/integer/integer.ts
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ip/ip.ts
/* @__NO_SIDE_EFFECTS__ */
function ip(message$1) {
	return {
		kind: "validation",
		type: "ip",
		reference: ip,
		async: false,
		expects: null,
		requirement: IP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IP", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv4/ipv4.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv4(message$1) {
	return {
		kind: "validation",
		type: "ipv4",
		reference: ipv4,
		async: false,
		expects: null,
		requirement: IPV4_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv4", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv6/ipv6.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv6(message$1) {
	return {
		kind: "validation",
		type: "ipv6",
		reference: ipv6,
		async: false,
		expects: null,
		requirement: IPV6_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv6", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn10.ts
/**
* [Validates an ISBN-10](https://en.wikipedia.org/wiki/ISBN#ISBN-10_check_digits).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-10, `false` otherwise.
*
* @internal
*/
function _isIsbn10(input) {
	let sum = 0;
	for (let i = 0; i < 10; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode === 88) sum += 10 * (10 - i);
		else if (charCode >= 48 && charCode <= 57) sum += (charCode - 48) * (10 - i);
		else return false;
	}
	return sum % 11 === 0;
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn13.ts
/**
* [Validates an ISBN-13](https://en.wikipedia.org/wiki/ISBN#ISBN-13_check_digit_calculation).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-13, `false` otherwise.
*
* @internal
*/
function _isIsbn13(input) {
	let sum = 0;
	for (let i = 0; i < 13; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode < 48 || charCode > 57) return false;
		sum += (charCode - 48) * (i % 2 === 0 ? 1 : 3);
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/actions/isbn/isbn.ts
/**
* ISBN separator regex.
*/
const ISBN_SEPARATOR_REGEX = /[- ]/gu;
/**
* ISBN-10 detection regex.
*/
const ISBN_10_DETECTION_REGEX = /^\d{9}[\dX]$/u;
/**
* ISBN-13 detection regex (978 or 979 prefix).
*/
const ISBN_13_DETECTION_REGEX = /^97[89]\d{10}$/u;
/* @__NO_SIDE_EFFECTS__ */
function isbn(message$1) {
	return {
		kind: "validation",
		type: "isbn",
		reference: isbn,
		async: false,
		expects: null,
		requirement(input) {
			const replacedInput = input.replace(ISBN_SEPARATOR_REGEX, "");
			if (ISBN_10_DETECTION_REGEX.test(replacedInput)) return _isIsbn10(replacedInput);
			else if (ISBN_13_DETECTION_REGEX.test(replacedInput)) return _isIsbn13(replacedInput);
			return false;
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "ISBN", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isrc/isrc.ts
/* @__NO_SIDE_EFFECTS__ */
function isrc(message$1) {
	return {
		kind: "validation",
		type: "isrc",
		reference: isrc,
		async: false,
		expects: null,
		requirement: ISRC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ISRC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDate/isoDate.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDate(message$1) {
	return {
		kind: "validation",
		type: "iso_date",
		reference: isoDate,
		async: false,
		expects: null,
		requirement: ISO_DATE_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTime/isoDateTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTime(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time",
		reference: isoDateTime,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTimeSecond/isoDateTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time_second",
		reference: isoDateTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTime/isoTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTime(message$1) {
	return {
		kind: "validation",
		type: "iso_time",
		reference: isoTime,
		async: false,
		expects: null,
		requirement: ISO_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimeSecond/isoTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_time_second",
		reference: isoTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimestamp/isoTimestamp.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimestamp(message$1) {
	return {
		kind: "validation",
		type: "iso_timestamp",
		reference: isoTimestamp,
		async: false,
		expects: null,
		requirement: ISO_TIMESTAMP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "timestamp", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoWeek/isoWeek.ts
/* @__NO_SIDE_EFFECTS__ */
function isoWeek(message$1) {
	return {
		kind: "validation",
		type: "iso_week",
		reference: isoWeek,
		async: false,
		expects: null,
		requirement: ISO_WEEK_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "week", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/jwsCompact/jwsCompact.ts
/* @__NO_SIDE_EFFECTS__ */
function jwsCompact(message$1) {
	return {
		kind: "validation",
		type: "jws_compact",
		reference: jwsCompact,
		async: false,
		expects: null,
		requirement: JWS_COMPACT_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "JWS compact", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ksuid/ksuid.ts
/* @__NO_SIDE_EFFECTS__ */
function ksuid(message$1) {
	return {
		kind: "validation",
		type: "ksuid",
		reference: ksuid,
		async: false,
		expects: null,
		requirement: KSUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "KSUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/length/length.ts
/* @__NO_SIDE_EFFECTS__ */
function length(requirement, message$1) {
	return {
		kind: "validation",
		type: "length",
		reference: length,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length !== this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ltValue/ltValue.ts
/* @__NO_SIDE_EFFECTS__ */
function ltValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "lt_value",
		reference: ltValue,
		async: false,
		expects: `<${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value < this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac/mac.ts
/* @__NO_SIDE_EFFECTS__ */
function mac(message$1) {
	return {
		kind: "validation",
		type: "mac",
		reference: mac,
		async: false,
		expects: null,
		requirement: MAC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac48/mac48.ts
/* @__NO_SIDE_EFFECTS__ */
function mac48(message$1) {
	return {
		kind: "validation",
		type: "mac48",
		reference: mac48,
		async: false,
		expects: null,
		requirement: MAC48_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "48-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac64/mac64.ts
/* @__NO_SIDE_EFFECTS__ */
function mac64(message$1) {
	return {
		kind: "validation",
		type: "mac64",
		reference: mac64,
		async: false,
		expects: null,
		requirement: MAC64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "64-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mapItems/mapItems.ts
/* @__NO_SIDE_EFFECTS__ */
function mapItems(operation) {
	return {
		kind: "transformation",
		type: "map_items",
		reference: mapItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.map(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxBytes/maxBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_bytes",
		reference: maxBytes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 > this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxCodePoints/maxCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function maxCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_code_points",
		reference: maxCodePoints,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxEntries/maxEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxGraphemes/maxGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_graphemes",
		reference: maxGraphemes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxLength/maxLength.ts
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxSize/maxSize.ts
/* @__NO_SIDE_EFFECTS__ */
function maxSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_size",
		reference: maxSize,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size > this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxValue/maxValue.ts
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxWords/maxWords.ts
/* @__NO_SIDE_EFFECTS__ */
function maxWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "max_words",
		reference: maxWords,
		async: false,
		expects: `<=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count > this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/metadata/metadata.ts
/**
* Creates a custom metadata action.
*
* @param metadata_ The metadata object.
*
* @returns A metadata action.
*/
/* @__NO_SIDE_EFFECTS__ */
function metadata(metadata_) {
	return {
		kind: "metadata",
		type: "metadata",
		reference: metadata,
		metadata: metadata_
	};
}

//#endregion
//#region src/actions/mimeType/mimeType.ts
/* @__NO_SIDE_EFFECTS__ */
function mimeType(requirement, message$1) {
	return {
		kind: "validation",
		type: "mime_type",
		reference: mimeType,
		async: false,
		expects: /* @__PURE__ */ _joinExpects(requirement.map((option) => `"${option}"`), "|"),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.includes(dataset.value.type)) _addIssue(this, "MIME type", dataset, config$1, { received: `"${dataset.value.type}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minBytes/minBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function minBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_bytes",
		reference: minBytes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 < this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minCodePoints/minCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function minCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_code_points",
		reference: minCodePoints,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minEntries/minEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function minEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_entries",
		reference: minEntries,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count < this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minGraphemes/minGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function minGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_graphemes",
		reference: minGraphemes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minLength/minLength.ts
/* @__NO_SIDE_EFFECTS__ */
function minLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_length",
		reference: minLength,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minSize/minSize.ts
/* @__NO_SIDE_EFFECTS__ */
function minSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_size",
		reference: minSize,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size < this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minValue/minValue.ts
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minWords/minWords.ts
/* @__NO_SIDE_EFFECTS__ */
function minWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "min_words",
		reference: minWords,
		async: false,
		expects: `>=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count < this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/multipleOf/multipleOf.ts
/* @__NO_SIDE_EFFECTS__ */
function multipleOf(requirement, message$1) {
	return {
		kind: "validation",
		type: "multiple_of",
		reference: multipleOf,
		async: false,
		expects: `%${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value % this.requirement != 0) _addIssue(this, "multiple", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nanoid/nanoid.ts
/* @__NO_SIDE_EFFECTS__ */
function nanoid(message$1) {
	return {
		kind: "validation",
		type: "nanoid",
		reference: nanoid,
		async: false,
		expects: null,
		requirement: NANO_ID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Nano ID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonEmpty/nonEmpty.ts
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonTrimmed/nonTrimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function nonTrimmed(message$1) {
	return {
		kind: "validation",
		type: "non_trimmed",
		reference: nonTrimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value === dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/normalize/normalize.ts
/* @__NO_SIDE_EFFECTS__ */
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notBytes/notBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function notBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_bytes",
		reference: notBytes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 === this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notCodePoints/notCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function notCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_code_points",
		reference: notCodePoints,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notEntries/notEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function notEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_entries",
		reference: notEntries,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count === this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notGraphemes/notGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function notGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_graphemes",
		reference: notGraphemes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notLength/notLength.ts
/* @__NO_SIDE_EFFECTS__ */
function notLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_length",
		reference: notLength,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notSize/notSize.ts
/* @__NO_SIDE_EFFECTS__ */
function notSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_size",
		reference: notSize,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size === this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValue/notValue.ts
/* @__NO_SIDE_EFFECTS__ */
function notValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_value",
		reference: notValue,
		async: false,
		expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValues/notValues.ts
/* @__NO_SIDE_EFFECTS__ */
function notValues(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_values",
		reference: notValues,
		async: false,
		expects: `!${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notWords/notWords.ts
/* @__NO_SIDE_EFFECTS__ */
function notWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "not_words",
		reference: notWords,
		async: false,
		expects: `!${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count === this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/octal/octal.ts
/* @__NO_SIDE_EFFECTS__ */
function octal(message$1) {
	return {
		kind: "validation",
		type: "octal",
		reference: octal,
		async: false,
		expects: null,
		requirement: OCTAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "octal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseBoolean/parseBoolean.ts
const TRUTHY = (/* unused pure expression or super */ null && ([
	true,
	1,
	"true",
	"1",
	"yes",
	"y",
	"on",
	"enabled"
]));
const FALSY = (/* unused pure expression or super */ null && ([
	false,
	0,
	"false",
	"0",
	"no",
	"n",
	"off",
	"disabled"
]));
/* @__NO_SIDE_EFFECTS__ */
function parseBoolean(config$1, message$1) {
	const normalize$1 = (v) => typeof v === "string" ? v.toLowerCase() : v;
	const truthyRaw = config$1?.truthy ?? TRUTHY;
	const falsyRaw = config$1?.falsy ?? FALSY;
	const truthy = config$1?.truthy ? config$1.truthy.map(normalize$1) : TRUTHY;
	const falsy = config$1?.falsy ? config$1.falsy.map(normalize$1) : FALSY;
	return {
		kind: "transformation",
		type: "parse_boolean",
		reference: parseBoolean,
		expects: /* @__PURE__ */ _joinExpects([...truthyRaw, ...falsyRaw].map(_stringify), "|"),
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			const input = normalize$1(dataset.value);
			if (truthy.includes(input)) dataset.value = true;
			else if (falsy.includes(input)) dataset.value = false;
			else {
				_addIssue(this, "boolean", dataset, config$2);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseJson/parseJson.ts
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/utils/_isPartiallyTyped/_isPartiallyTyped.ts
/**
* Checks if a dataset is partially typed.
*
* @param dataset The dataset to check.
* @param paths The paths to check.
*
* @returns Whether it is partially typed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isPartiallyTyped(dataset, paths) {
	if (dataset.issues) for (const path of paths) for (const issue of dataset.issues) {
		let typed = false;
		const bound = Math.min(path.length, issue.path?.length ?? 0);
		for (let index = 0; index < bound; index++) if (path[index] !== issue.path[index].key && (path[index] !== "$" || issue.path[index].type !== "array")) {
			typed = true;
			break;
		}
		if (!typed) return false;
	}
	return true;
}

//#endregion
//#region src/actions/partialCheck/partialCheck.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheck(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheck,
		async: false,
		expects: null,
		paths,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/partialCheckAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheckAsync(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheckAsync,
		async: true,
		expects: null,
		paths,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheck.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheck(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheck,
		async: false,
		expects: null,
		"~run"(dataset, config$1) {
			action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheckAsync.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheckAsync(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheckAsync,
		async: true,
		expects: null,
		async "~run"(dataset, config$1) {
			await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransform.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransform(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransform,
		async: false,
		"~run"(dataset, config$1) {
			const output = action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransformAsync.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransformAsync(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransformAsync,
		async: true,
		async "~run"(dataset, config$1) {
			const output = await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/readonly/readonly.ts
/* @__NO_SIDE_EFFECTS__ */
function readonly() {
	return {
		kind: "transformation",
		type: "readonly",
		reference: readonly,
		async: false,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/reduceItems/reduceItems.ts
/* @__NO_SIDE_EFFECTS__ */
function reduceItems(operation, initial) {
	return {
		kind: "transformation",
		type: "reduce_items",
		reference: reduceItems,
		async: false,
		operation,
		initial,
		"~run"(dataset) {
			dataset.value = dataset.value.reduce(this.operation, this.initial);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/regex/regex.ts
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returns.ts
/* @__NO_SIDE_EFFECTS__ */
function returns(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returns,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const returnsDataset = this.schema["~run"]({ value: func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returnsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function returnsAsync(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returnsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args_) => {
				const returnsDataset = await this.schema["~run"]({ value: await func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rfcEmail/rfcEmail.ts
/* @__NO_SIDE_EFFECTS__ */
function rfcEmail(message$1) {
	return {
		kind: "validation",
		type: "rfc_email",
		reference: rfcEmail,
		expects: null,
		async: false,
		requirement: RFC_EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/safeInteger/safeInteger.ts
/* @__NO_SIDE_EFFECTS__ */
function safeInteger(message$1) {
	return {
		kind: "validation",
		type: "safe_integer",
		reference: safeInteger,
		async: false,
		expects: null,
		requirement: Number.isSafeInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/size/size.ts
/* @__NO_SIDE_EFFECTS__ */
function size(requirement, message$1) {
	return {
		kind: "validation",
		type: "size",
		reference: size,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size !== this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/slug/slug.ts
/* @__NO_SIDE_EFFECTS__ */
function slug(message$1) {
	return {
		kind: "validation",
		type: "slug",
		reference: slug,
		async: false,
		expects: null,
		requirement: SLUG_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "slug", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/someItem/someItem.ts
/* @__NO_SIDE_EFFECTS__ */
function someItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "some_item",
		reference: someItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.some(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/sortItems/sortItems.ts
/* @__NO_SIDE_EFFECTS__ */
function sortItems(operation) {
	return {
		kind: "transformation",
		type: "sort_items",
		reference: sortItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.sort(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/startsWith/startsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function startsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "starts_with",
		reference: startsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/stringifyJson/stringifyJson.ts
/* @__NO_SIDE_EFFECTS__ */
function stringifyJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "stringify_json",
		reference: stringifyJson,
		message: message$1,
		config: config$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				const output = JSON.stringify(dataset.value, this.config?.replacer, this.config?.space);
				if (output === void 0) {
					_addIssue(this, "JSON", dataset, config$2);
					dataset.typed = false;
				} else dataset.value = output;
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/title/title.ts
/**
* Creates a title metadata action.
*
* @param title_ The title text.
*
* @returns A title action.
*/
/* @__NO_SIDE_EFFECTS__ */
function title(title_) {
	return {
		kind: "metadata",
		type: "title",
		reference: title,
		title: title_
	};
}

//#endregion
//#region src/actions/toBigint/toBigint.ts
/* @__NO_SIDE_EFFECTS__ */
function toBigint(message$1) {
	return {
		kind: "transformation",
		type: "to_bigint",
		reference: toBigint,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = BigInt(dataset.value);
			} catch {
				_addIssue(this, "bigint", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toBoolean/toBoolean.ts
/**
* Creates a to boolean transformation action.
*
* @returns A to boolean action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toBoolean() {
	return {
		kind: "transformation",
		type: "to_boolean",
		reference: toBoolean,
		async: false,
		"~run"(dataset) {
			dataset.value = Boolean(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toCamelCase/toCamelCase.ts
/**
* Creates a to camel case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2Name`).
*
* @returns A to camel case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toCamelCase() {
	return {
		kind: "transformation",
		type: "to_camel_case",
		reference: toCamelCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", false, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toDate/toDate.ts
/* @__NO_SIDE_EFFECTS__ */
function toDate(message$1) {
	return {
		kind: "transformation",
		type: "to_date",
		reference: toDate,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = new Date(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "date", dataset, config$1, { received: "\"Invalid Date\"" });
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "date", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toKebabCase/toKebabCase.ts
/**
* Creates a to kebab case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse-url-value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2-name`).
*
* @returns A to kebab case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toKebabCase() {
	return {
		kind: "transformation",
		type: "to_kebab_case",
		reference: toKebabCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "-", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toLowerCase/toLowerCase.ts
/**
* Creates a to lower case transformation action.
*
* @returns A to lower case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toLowerCase() {
	return {
		kind: "transformation",
		type: "to_lower_case",
		reference: toLowerCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toLowerCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMaxValue/toMaxValue.ts
/**
* Creates a to max value transformation action.
*
* @param requirement The maximum value.
*
* @returns A to max value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMinValue/toMinValue.ts
/**
* Creates a to min value transformation action.
*
* @param requirement The minimum value.
*
* @returns A to min value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toNumber/toNumber.ts
/* @__NO_SIDE_EFFECTS__ */
function toNumber(message$1) {
	return {
		kind: "transformation",
		type: "to_number",
		reference: toNumber,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = Number(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "number", dataset, config$1);
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "number", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toPascalCase/toPascalCase.ts
/**
* Creates a to pascal case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `ParseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `Item2Name`).
*
* @returns A to pascal case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toPascalCase() {
	return {
		kind: "transformation",
		type: "to_pascal_case",
		reference: toPascalCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", true, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toSnakeCase/toSnakeCase.ts
/**
* Creates a to snake case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse_url_value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2_name`).
*
* @returns A to snake case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toSnakeCase() {
	return {
		kind: "transformation",
		type: "to_snake_case",
		reference: toSnakeCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "_", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toString/toString.ts
/* @__NO_SIDE_EFFECTS__ */
function toString(message$1) {
	return {
		kind: "transformation",
		type: "to_string",
		reference: toString,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = String(dataset.value);
			} catch {
				_addIssue(this, "string", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toUpperCase/toUpperCase.ts
/**
* Creates a to upper case transformation action.
*
* @returns A to upper case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toUpperCase() {
	return {
		kind: "transformation",
		type: "to_upper_case",
		reference: toUpperCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toUpperCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transform.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transformAsync.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transformAsync(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transformAsync,
		async: true,
		operation,
		async "~run"(dataset) {
			dataset.value = await this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trim/trim.ts
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimEnd/trimEnd.ts
/**
* Creates a trim end transformation action.
*
* @returns A trim end action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimEnd() {
	return {
		kind: "transformation",
		type: "trim_end",
		reference: trimEnd,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimEnd();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimmed/trimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function trimmed(message$1) {
	return {
		kind: "validation",
		type: "trimmed",
		reference: trimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value !== dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimStart/trimStart.ts
/**
* Creates a trim start transformation action.
*
* @returns A trim start action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimStart() {
	return {
		kind: "transformation",
		type: "trim_start",
		reference: trimStart,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimStart();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ulid/ulid.ts
/* @__NO_SIDE_EFFECTS__ */
function ulid(message$1) {
	return {
		kind: "validation",
		type: "ulid",
		reference: ulid,
		async: false,
		expects: null,
		requirement: ULID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ULID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/url/url.ts
/* @__NO_SIDE_EFFECTS__ */
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/uuid/uuid.ts
/* @__NO_SIDE_EFFECTS__ */
function uuid(message$1) {
	return {
		kind: "validation",
		type: "uuid",
		reference: uuid,
		async: false,
		expects: null,
		requirement: UUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "UUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/value/value.ts
/* @__NO_SIDE_EFFECTS__ */
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !/* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/values/values.ts
/* @__NO_SIDE_EFFECTS__ */
function values(requirement, message$1) {
	return {
		kind: "validation",
		type: "values",
		reference: values,
		async: false,
		expects: `${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/words/words.ts
/* @__NO_SIDE_EFFECTS__ */
function words(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "words",
		reference: words,
		async: false,
		expects: `${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count !== this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/const.ts
const ABORT_EARLY_CONFIG = { abortEarly: true };

//#endregion
//#region src/methods/assert/assert.ts
/**
* Checks if the input matches the schema. As this is an assertion function, it
* can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*/
function assert(schema, input) {
	const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
	if (issues) throw new ValiError(issues);
}

//#endregion
//#region src/methods/cache/_LruCache.ts
/**
* Efficient LRU cache using Map iteration order.
*/
var _LruCache = class {
	constructor(config$1) {
		this.refCount = 0;
		this.maxSize = config$1?.maxSize ?? 1e3;
		this.maxAge = config$1?.maxAge ?? Infinity;
		this.hasMaxAge = isFinite(this.maxAge);
	}
	/**
	* Stringifies an unknown input to a cache key component.
	*
	* @param input The unknown input.
	*
	* @returns A cache key component.
	*/
	stringify(input) {
		const type = typeof input;
		if (type === "string") return JSON.stringify(input);
		if (type === "number" || type === "boolean") return `${input}`;
		if (type === "bigint") return `${input}n`;
		if (type === "object" || type === "function") {
			if (input) {
				this.refIds ?? (this.refIds = /* @__PURE__ */ new WeakMap());
				let id = this.refIds.get(input);
				if (!id) {
					id = ++this.refCount;
					this.refIds.set(input, id);
				}
				return `#${id}`;
			}
			return "null";
		}
		return type;
	}
	/**
	* Creates a cache key from input and config.
	*
	* @param input The input value.
	* @param config The parse configuration.
	*
	* @returns The cache key.
	*/
	key(input, config$1 = {}) {
		return `${this.stringify(input)}|${this.stringify(config$1.lang)}|${this.stringify(config$1.message)}|${this.stringify(config$1.abortEarly)}|${this.stringify(config$1.abortPipeEarly)}`;
	}
	/**
	* Gets a value from the cache by key.
	*
	* @param key The cache key.
	*
	* @returns The cached value.
	*/
	get(key) {
		if (!this.store) return void 0;
		const entry = this.store.get(key);
		if (!entry) return void 0;
		if (this.hasMaxAge && Date.now() - entry[1] > this.maxAge) {
			this.store.delete(key);
			return;
		}
		this.store.delete(key);
		this.store.set(key, entry);
		return entry[0];
	}
	/**
	* Sets a value in the cache by key.
	*
	* @param key The cache key.
	* @param value The cached value.
	*/
	set(key, value$1) {
		this.store ?? (this.store = /* @__PURE__ */ new Map());
		this.store.delete(key);
		const timestamp = this.hasMaxAge ? Date.now() : 0;
		this.store.set(key, [value$1, timestamp]);
		if (this.store.size > this.maxSize) this.store.delete(this.store.keys().next().value);
	}
	/**
	* Clears all entries from the cache.
	*/
	clear() {
		this.store?.clear();
	}
};

//#endregion
//#region src/methods/cache/cache.ts
/* @__NO_SIDE_EFFECTS__ */
function cache(schema, config$1) {
	return _standardSchema({
		...schema,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		"~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			let outputDataset = this.cache.get(key);
			if (!outputDataset) this.cache.set(key, outputDataset = schema["~run"](dataset, runConfig));
			return /* @__PURE__ */ _cloneDataset(outputDataset);
		}
	});
}

//#endregion
//#region src/methods/cache/cacheAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function cacheAsync(schema, config$1) {
	let activeRuns;
	return _standardSchema({
		...schema,
		async: true,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		async "~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			const cached = this.cache.get(key);
			if (cached) return /* @__PURE__ */ _cloneDataset(cached);
			let promise$1 = activeRuns?.get(key);
			if (!promise$1) {
				activeRuns ?? (activeRuns = /* @__PURE__ */ new Map());
				promise$1 = Promise.resolve(schema["~run"](dataset, runConfig));
				activeRuns.set(key, promise$1);
			}
			try {
				const outputDataset = await promise$1;
				this.cache.set(key, outputDataset);
				return /* @__PURE__ */ _cloneDataset(outputDataset);
			} finally {
				activeRuns?.delete(key);
			}
		}
	});
}

//#endregion
//#region src/methods/config/config.ts
/**
* Changes the local configuration of a schema.
*
* @param schema The schema to configure.
* @param config The parse configuration.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function config(schema, config$1) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config_) {
			return schema["~run"](dataset, {
				...config_,
				...config$1
			});
		}
	});
}

//#endregion
//#region src/methods/getFallback/getFallback.ts
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}

//#endregion
//#region src/methods/fallback/fallback.ts
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/fallback/fallbackAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function fallbackAsync(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		async: true,
		async "~run"(dataset, config$1) {
			const outputDataset = await schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: await /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/flatten/flatten.ts
/* @__NO_SIDE_EFFECTS__ */
function flatten(issues) {
	const flatErrors = {};
	for (const issue of issues) if (issue.path) {
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath !== null) {
			if (!flatErrors.nested) flatErrors.nested = {};
			if (Object.prototype.hasOwnProperty.call(flatErrors.nested, dotPath)) flatErrors.nested[dotPath].push(issue.message);
			else flatErrors.nested[dotPath] = [issue.message];
		} else if (flatErrors.other) flatErrors.other.push(issue.message);
		else flatErrors.other = [issue.message];
	} else if (flatErrors.root) flatErrors.root.push(issue.message);
	else flatErrors.root = [issue.message];
	return flatErrors;
}

//#endregion
//#region src/methods/forward/forward.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/forward/forwardAsync.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forwardAsync(action, path) {
	return {
		...action,
		async: true,
		async "~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = await action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/getDefault/getDefault.ts
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}

//#endregion
//#region src/methods/getDefaults/getDefaults.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefaults(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getDefaults(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getDefaults);
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDefaults/getDefaultsAsync.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getDefaultsAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getDefaultsAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getDefaultsAsync));
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDescription/getDescription.ts
/**
* Returns the description of the schema.
*
* If multiple descriptions are defined, the last one of the highest level is
* returned. If no description is defined, `undefined` is returned.
*
* @param schema The schema to get the description from.
*
* @returns The description, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getDescription(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "description");
}

//#endregion
//#region src/methods/getExamples/getExamples.ts
/**
* Returns the examples of a schema.
*
* If multiple examples are defined, it concatenates them using depth-first
* search. If no examples are defined, an empty array is returned.
*
* @param schema The schema to get the examples from.
*
* @returns The examples, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getExamples(schema) {
	const examples$1 = [];
	function depthFirstCollect(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstCollect(item);
			else if (item.kind === "metadata" && item.type === "examples") for (const example of item.examples) examples$1.push(example);
		}
	}
	depthFirstCollect(schema);
	return examples$1;
}

//#endregion
//#region src/methods/getFallbacks/getFallbacks.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallbacks(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getFallbacks(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getFallbacks);
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getFallbacks/getFallbacksAsync.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getFallbacksAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getFallbacksAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getFallbacksAsync));
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getMetadata/getMetadata.ts
/**
* Returns the metadata of a schema.
*
* If multiple metadata are defined, it shallowly merges them using depth-first
* search. If no metadata is defined, an empty object is returned.
*
* @param schema Schema to get the metadata from.
*
* @returns The metadata, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getMetadata(schema) {
	const result = {};
	function depthFirstMerge(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstMerge(item);
			else if (item.kind === "metadata" && item.type === "metadata") Object.assign(result, item.metadata);
		}
	}
	depthFirstMerge(schema);
	return result;
}

//#endregion
//#region src/methods/getTitle/getTitle.ts
/**
* Returns the title of the schema.
*
* If multiple titles are defined, the last one of the highest level is
* returned. If no title is defined, `undefined` is returned.
*
* @param schema The schema to get the title from.
*
* @returns The title, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getTitle(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "title");
}

//#endregion
//#region src/methods/is/is.ts
/**
* Checks if the input matches the schema. By using a type predicate, this
* function can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*
* @returns Whether the input matches the schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}

//#endregion
//#region src/schemas/any/any.ts
/**
* Creates an any schema.
*
* Hint: This schema function exists only for completeness and is not
* recommended in practice. Instead, `unknown` should be used to accept
* unknown data.
*
* @returns An any schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function any() {
	return _standardSchema({
		kind: "schema",
		type: "any",
		reference: any,
		expects: "any",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/array.ts
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/arrayAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function arrayAsync(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: arrayAsync,
		expects: "Array",
		async: true,
		item,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(input.map((value$1) => this.item["~run"]({ value: value$1 }, config$1)));
				for (let key = 0; key < itemDatasets.length; key++) {
					const itemDataset = itemDatasets[key];
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: input[key]
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/bigint/bigint.ts
/* @__NO_SIDE_EFFECTS__ */
function bigint(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "bigint",
		reference: bigint,
		expects: "bigint",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "bigint") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/blob/blob.ts
/* @__NO_SIDE_EFFECTS__ */
function blob(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "blob",
		reference: blob,
		expects: "Blob",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Blob) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/boolean/boolean.ts
/* @__NO_SIDE_EFFECTS__ */
function boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/custom.ts
/* @__NO_SIDE_EFFECTS__ */
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/customAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function customAsync(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: customAsync,
		expects: "unknown",
		async: true,
		check: check$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (await this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/date/date.ts
/* @__NO_SIDE_EFFECTS__ */
function date(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "date",
		reference: date,
		expects: "Date",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Date) if (!isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1, { received: "\"Invalid Date\"" });
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/enum/enum.ts
/* @__NO_SIDE_EFFECTS__ */
function enum_(enum__, message$1) {
	const options = [];
	for (const key in enum__) if (`${+key}` !== key || typeof enum__[key] !== "string" || !Object.is(enum__[enum__[key]], +key)) options.push(enum__[key]);
	return _standardSchema({
		kind: "schema",
		type: "enum",
		reference: enum_,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		enum: enum__,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptional,
		expects: wrapped.expects,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptionalAsync,
		expects: wrapped.expects,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/file/file.ts
/* @__NO_SIDE_EFFECTS__ */
function file(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "file",
		reference: file,
		expects: "File",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof File) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/function/function.ts
/* @__NO_SIDE_EFFECTS__ */
function function_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "function",
		reference: function_,
		expects: "Function",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "function") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/instance/instance.ts
/* @__NO_SIDE_EFFECTS__ */
function instance(class_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "instance",
		reference: instance,
		expects: class_.name,
		async: false,
		class: class_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof this.class) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/utils/_merge/_merge.ts
/**
* Merges two values into one single output.
*
* @param value1 First value.
* @param value2 Second value.
*
* @returns The merge dataset.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _merge(value1, value2) {
	if (typeof value1 === typeof value2) {
		if (/* @__PURE__ */ _isSameValueZero(value1, value2) || value1 instanceof Date && value2 instanceof Date && /* @__PURE__ */ _isSameValueZero(+value1, +value2)) return { value: value1 };
		if (value1 && value2 && value1.constructor === Object && value2.constructor === Object) {
			const nextValue = {
				...value1,
				...value2
			};
			for (const key in value2) if (Object.prototype.hasOwnProperty.call(value1, key) && Object.prototype.hasOwnProperty.call(value2, key)) {
				const dataset = /* @__PURE__ */ _merge(value1[key], value2[key]);
				if (dataset.issue) return dataset;
				nextValue[key] = dataset.value;
			}
			return { value: nextValue };
		}
		if (Array.isArray(value1) && Array.isArray(value2)) {
			if (value1.length === value2.length) {
				const nextValue = [...value1];
				for (let index = 0; index < value1.length; index++) {
					const dataset = /* @__PURE__ */ _merge(value1[index], value2[index]);
					if (dataset.issue) return dataset;
					nextValue[index] = dataset.value;
				}
				return { value: nextValue };
			}
		}
	}
	return { issue: true };
}

//#endregion
//#region src/schemas/intersect/intersect.ts
/* @__NO_SIDE_EFFECTS__ */
function intersect(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersect,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				for (const schema of this.options) {
					const optionDataset = schema["~run"]({ value: input }, config$1);
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/intersectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function intersectAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersectAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				const optionDatasets = await Promise.all(this.options.map((schema) => schema["~run"]({ value: input }, config$1)));
				for (const optionDataset of optionDatasets) {
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazy.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazy(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazy,
		expects: "unknown",
		async: false,
		getter,
		"~run"(dataset, config$1) {
			return this.getter(dataset.value)["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazyAsync.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazyAsync(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazyAsync,
		expects: "unknown",
		async: true,
		getter,
		async "~run"(dataset, config$1) {
			return (await this.getter(dataset.value))["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/literal/literal.ts
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObject.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/map.ts
/* @__NO_SIDE_EFFECTS__ */
function map(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: map,
		expects: "Map",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				for (const [inputKey, inputValue] of input) {
					const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/mapAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function mapAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: mapAsync,
		expects: "Map",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				const datasets = await Promise.all([...input].map(([inputKey, inputValue]) => Promise.all([
					inputKey,
					inputValue,
					this.key["~run"]({ value: inputKey }, config$1),
					this.value["~run"]({ value: inputValue }, config$1)
				])));
				for (const [inputKey, inputValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nan/nan.ts
/* @__NO_SIDE_EFFECTS__ */
function nan(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "nan",
		reference: nan,
		expects: "NaN",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (Number.isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/never/never.ts
/* @__NO_SIDE_EFFECTS__ */
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullable(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullable,
		expects: "!null",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullableAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullableAsync,
		expects: "!null",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullishAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullishAsync,
		expects: "(!null & !undefined)",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptional(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptional,
		expects: "!undefined",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptionalAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptionalAsync,
		expects: "!undefined",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/null/null.ts
/* @__NO_SIDE_EFFECTS__ */
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullableAsync,
		expects: `(${wrapped.expects} | null)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullishAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullishAsync,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/number/number.ts
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/object.ts
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/objectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: objectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRest(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRest,
		expects: "Object",
		async: false,
		entries: entries$1,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
						const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: input[key]
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRestAsync(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRestAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				})), Promise.all(Object.entries(input).filter(([key]) => /* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)).map(async ([key, value$1]) => [
					key,
					value$1,
					await this.rest["~run"]({ value: value$1 }, config$1)
				]))]);
				for (const [key, value$1, valueSchema, valueDataset] of normalDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, valueDataset] of restDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/optional/optional.ts
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/optional/optionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function optionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optionalAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/picklist/picklist.ts
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/promise/promise.ts
/* @__NO_SIDE_EFFECTS__ */
function promise(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "promise",
		reference: promise,
		expects: "Promise",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Promise) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/record.ts
/* @__NO_SIDE_EFFECTS__ */
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/recordAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function recordAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: recordAsync,
		expects: "Object",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const datasets = await Promise.all(Object.entries(input).filter(([key$1]) => /* @__PURE__ */ _isValidObjectKey(input, key$1)).map(([entryKey, entryValue]) => Promise.all([
					entryKey,
					entryValue,
					this.key["~run"]({ value: entryKey }, config$1),
					this.value["~run"]({ value: entryValue }, config$1)
				])));
				for (const [entryKey, entryValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/set.ts
/* @__NO_SIDE_EFFECTS__ */
function set(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: set,
		expects: "Set",
		async: false,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				for (const inputValue of input) {
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/setAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function setAsync(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: setAsync,
		expects: "Set",
		async: true,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				const valueDatasets = await Promise.all([...input].map(async (inputValue) => [inputValue, await this.value["~run"]({ value: inputValue }, config$1)]));
				for (const [inputValue, valueDataset] of valueDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObject.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/string/string.ts
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/symbol/symbol.ts
/* @__NO_SIDE_EFFECTS__ */
function symbol(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "symbol",
		reference: symbol,
		expects: "symbol",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "symbol") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tuple.ts
/* @__NO_SIDE_EFFECTS__ */
function tuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRest(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRest,
		expects: "Array",
		async: false,
		items,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRestAsync(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRestAsync,
		expects: "Array",
		async: true,
		items,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				})), Promise.all(input.slice(this.items.length).map(async (value$1, key) => {
					return [
						key + this.items.length,
						value$1,
						await this.rest["~run"]({ value: value$1 }, config$1)
					];
				}))]);
				for (const [key, value$1, itemDataset] of normalDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, itemDataset] of restDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefined/undefined.ts
/* @__NO_SIDE_EFFECTS__ */
function undefined_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "undefined",
		reference: undefined_,
		expects: "undefined",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedable.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedable,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedableAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/union/utils/_subIssues/_subIssues.ts
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}

//#endregion
//#region src/schemas/union/union.ts
/* @__NO_SIDE_EFFECTS__ */
function union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/union/unionAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function unionAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: unionAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = await schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/unknown/unknown.ts
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variant.ts
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variantAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function variantAsync(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variantAsync,
		expects: "Object",
		async: true,
		key,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = async (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") await parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? (await discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG)).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = await schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				await parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/void/void.ts
/* @__NO_SIDE_EFFECTS__ */
function void_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "void",
		reference: void_,
		expects: "void",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/keyof/keyof.ts
/* @__NO_SIDE_EFFECTS__ */
function keyof(schema, message$1) {
	return /* @__PURE__ */ picklist(Object.keys(schema.entries), message$1);
}

//#endregion
//#region src/methods/message/message.ts
/**
* Changes the local message configuration of a schema.
*
* @param schema The schema to configure.
* @param message_ The error message.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}

//#endregion
//#region src/methods/omit/omit.ts
/**
* Creates a modified copy of an object schema that does not contain the
* selected entries.
*
* @param schema The schema to omit from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function omit(schema, keys) {
	const entries$1 = { ...schema.entries };
	for (const key of keys) delete entries$1[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/parse/parse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parse/parseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
async function parseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parser/parser.ts
/* @__NO_SIDE_EFFECTS__ */
function parser(schema, config$1) {
	const func = (input) => parse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/parser/parserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function parserAsync(schema, config$1) {
	const func = (input) => parseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/partial/partial.ts
/* @__NO_SIDE_EFFECTS__ */
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/partial/partialAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialAsync(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optionalAsync(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pick/pick.ts
/**
* Creates a modified copy of an object schema that contains only the selected
* entries.
*
* @param schema The schema to pick from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pipe/pipe.ts
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/pipe/pipeAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function pipeAsync(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		async: true,
		async "~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = await item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/required/required.ts
/* @__NO_SIDE_EFFECTS__ */
function required(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptional(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/required/requiredAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function requiredAsync(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptionalAsync(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/safeParse/safeParse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParse/safeParseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
async function safeParseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParser/safeParser.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParser(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/safeParser/safeParserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParserAsync(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/summarize/summarize.ts
/**
* Summarize the error messages of issues in a pretty-printable multi-line string.
*
* @param issues The list of issues.
*
* @returns A summary of the issues.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function summarize(issues) {
	let summary = "";
	for (const issue of issues) {
		if (summary) summary += "\n";
		summary += `× ${issue.message}`;
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath) summary += `\n  → at ${dotPath}`;
	}
	return summary;
}

//#endregion
//#region src/methods/unwrap/unwrap.ts
/**
* Unwraps the wrapped schema.
*
* @param schema The schema to be unwrapped.
*
* @returns The unwrapped schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unwrap(schema) {
	return schema.wrapped;
}

//#endregion


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  C_: () => (/* reexport */ errors/* SignstepError */.C_),
  z6: () => (/* reexport */ check),
  Fo: () => (/* reexport */ collect),
  UU: () => (/* reexport */ client/* createClient */.U),
  dT: () => (/* binding */ loadAction),
  HP: () => (/* binding */ loadCli),
  ds: () => (/* reexport */ parseWebhook),
  OW: () => (/* reexport */ resubmit),
  _S: () => (/* reexport */ sign),
  a$: () => (/* reexport */ signFileHashes),
  QR: () => (/* reexport */ signHash),
  OT: () => (/* reexport */ startSandbox),
  MX: () => (/* reexport */ verify)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/execute/connect.js + 4 modules
var connect = __nccwpck_require__(16880);
// EXTERNAL MODULE: ./build/execute/execute.js + 56 modules
var execute = __nccwpck_require__(86360);
// EXTERNAL MODULE: ./build/execute/outcome.js
var execute_outcome = __nccwpck_require__(4544);
// EXTERNAL MODULE: ./build/hash-signing/signer.js + 3 modules
var hash_signing_signer = __nccwpck_require__(19584);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/core/context.js
var core_context = __nccwpck_require__(35789);
// EXTERNAL MODULE: ./build/options/plan.js + 2 modules
var plan = __nccwpck_require__(41321);
// EXTERNAL MODULE: ./build/options/read.js
var read = __nccwpck_require__(55129);
// EXTERNAL MODULE: ./build/options/spelling.js
var spelling = __nccwpck_require__(87951);
// EXTERNAL MODULE: ./build/options/table.js + 1 modules
var table = __nccwpck_require__(66817);
;// CONCATENATED MODULE: ./build/library/call.js








/** Reads a function's options by the same rules as a step's inputs, and does `work` with them. */
async function call(operation, { signal, onEvent, cwd = '.', origin, ...raw }, work) {
    try {
        refuseForeign(raw, operation);
        const mode = operation === 'collect' || operation === 'resubmit' ? 'sign' : operation;
        const given = new read/* GivenOptions */.WS({ ...raw, mode }, 'library');
        if (origin && !given.has('trustedBuildSystemToken') && given.options.via !== 'sandbox') {
            given.refuse('An origin can be sent only with trustedBuildSystemToken.');
        }
        const host = { cwd: external_node_path_.resolve(cwd), tempFolder: (0,external_node_os_.tmpdir)(), origin: () => origin };
        const context = (0,core_context/* createContext */.q6)(signal, (event) => onEvent?.((0,spelling/* respellEvent */.gs)(event, 'library')));
        return await work({ plan: (0,plan/* makePlan */.C)(given, host), host, context });
    }
    catch (error) {
        throw (0,spelling/* respellError */.It)(error, 'library');
    }
}
function refuseForeign(raw, operation) {
    for (const [option, value] of Object.entries(raw)) {
        const name = table/* OPTION_NAMES */.TM.find((each) => each === option);
        if (name === undefined)
            throw new errors/* SignstepError */.C_('usage', `There is no option ${option}.`);
        const isOwn = (0,table/* isOffered */.kd)(name, 'library') && (0,table/* isAccepted */.oB)(name, operation);
        if (isOwn || value === undefined)
            continue;
        const hint = (0,table/* isOffered */.kd)(name, 'library')
            ? `It is for ${(0,table/* specOf */.rI)(name).usedBy.map(spelling/* functionFor */.qw).join(', ')}.`
            : 'The library does not have it.';
        throw new errors/* SignstepError */.C_('usage', `${(0,spelling/* functionFor */.qw)(operation)} does not take the option ${name}.`, { hint });
    }
}

;// CONCATENATED MODULE: ./build/library/functions.js






function perform(operation, options) {
    return call(operation, options, async ({ plan, host, context }) => {
        const outcome = (0,execute_outcome/* respellOutcome */.Ol)(await (0,execute/* execute */.g)(plan, host, context), 'library');
        return outcome.result;
    });
}
/** Submits files, waits, verifies the result and puts it in place: all files or none. */
function sign(options) {
    return perform('sign', options);
}
/** Waits for earlier requests, and puts their results in `outputArtifactDirectory`. */
function collect(options) {
    return perform('collect', options);
}
/** Signs an earlier request's artifact under another policy. */
function resubmit(options) {
    return perform('resubmit', options);
}
/** Looks for what would make `sign` fail with the same options, and signs nothing. */
function check(options) {
    return perform('check', options);
}
/** Checks the signatures of files, with no token and no network. Read `valid` in the result. */
function verify(options) {
    return perform('verify', options);
}
/** Signs each file's hash, and writes the signature to `<file>.sig`. */
function signFileHashes(options) {
    return perform('hash', options);
}
/** Signs a hash that the caller has made, and verifies the signature with the policy's key. */
async function signHash({ hash, ...options }) {
    const forFiles = ['files', 'root', 'outputArtifactDirectory'].find((name) => Reflect.get(options, name) !== undefined);
    if (forFiles)
        throw new errors/* SignstepError */.C_('usage', `signHash() does not take the option ${forFiles}.`);
    // The plan wants a source, and this one is never read.
    const withSource = { ...options, files: '-' };
    return call('hash', withSource, ({ plan, context }) => {
        if (plan.mode !== 'hash')
            throw new errors/* SignstepError */.C_('internal', 'The plan is not for a hash.');
        (0,hash_signing_signer/* checkHashLength */.Z)(hash, plan.digest);
        return (0,connect/* onRoute */.J_)(plan.route, plan.submission, context, async (route) => {
            const signer = await (0,hash_signing_signer/* hashSigner */.X)(plan, (0,connect/* requireApi */.CS)((0,connect/* apiOf */.ir)(route, context)), context);
            return signer.sign(Buffer.from(hash), 0);
        });
    });
}

;// CONCATENATED MODULE: ./build/library/sandbox.js
/** Starts a stand-in for the service on 127.0.0.1. It signs with a throwaway certificate. */
async function startSandbox(options) {
    return (await Promise.all(/* import() */[__nccwpck_require__.e(614), __nccwpck_require__.e(759)]).then(__nccwpck_require__.bind(__nccwpck_require__, 99759))).startSandbox(options);
}

// EXTERNAL MODULE: ./build/api/client.js + 16 modules
var client = __nccwpck_require__(30761);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(77598);
// EXTERNAL MODULE: ./build/http/reply.js
var reply = __nccwpck_require__(21277);
// EXTERNAL MODULE: ./build/api/addresses.js
var addresses = __nccwpck_require__(3267);
;// CONCATENATED MODULE: ./build/api/webhook.js




// The vendor's documents name the header both ways.
const HEADER_NAMES = ['authorization', 'authentication'];
/**
 * Checks a webhook call against the header value that the project's webhook is configured with,
 * scheme word included, and reads it. The body is not signed: read the request's status before
 * acting on it. Where the call is at fault, the error's `httpStatus` is the one to answer with.
 */
function parseWebhook({ headers, body }, expectedAuthorization) {
    const expected = expectedAuthorization?.trim();
    if (!expected) {
        throw new errors/* SignstepError */.C_('usage', 'The expected Authorization value is empty.', {
            hint: "Set one on the project's webhook, and pass the same text here.",
        });
    }
    // Hashes have one length, so the time taken tells nothing of the secret's.
    const isExpected = (value) => (0,external_node_crypto_.timingSafeEqual)(sha256(value.trim()), sha256(expected));
    if (!authorizationsIn(headers).some(isExpected)) {
        const message = 'The webhook call does not carry the expected Authorization value.';
        throw new errors/* SignstepError */.C_('verification', message, { httpStatus: 401 });
    }
    const json = (0,reply/* parseJson */.qF)(textOf(body));
    const members = Object.entries((0,reply/* isObject */.Gv)(json) ? json : {});
    function member(name, form) {
        const value = members.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
        if (typeof value === 'string' && form.test(value))
            return value;
        const problem = json === undefined ? 'is not JSON' : `has no valid ${name}`;
        throw new errors/* SignstepError */.C_('bad-result', `The webhook call's body ${problem}.`, {
            httpStatus: 400,
        });
    }
    return {
        organizationId: member('OrganizationId', addresses/* UUID */.kk),
        signingRequestId: member('SigningRequestId', addresses/* UUID */.kk),
        status: member('Status', /^\w{1,100}$/),
    };
}
function authorizationsIn(headers) {
    const values = hasGet(headers)
        ? HEADER_NAMES.map((name) => headers.get(name))
        : Object.entries(headers).flatMap(([name, value]) => HEADER_NAMES.includes(name.toLowerCase()) ? value : []);
    return values.filter((value) => typeof value === 'string');
}
function hasGet(headers) {
    return 'get' in headers && typeof headers.get === 'function';
}
function textOf(body) {
    if (typeof body === 'string')
        return body.replace(/^\uFEFF/, '');
    if (ArrayBuffer.isView(body))
        return new TextDecoder().decode(body);
    throw new errors/* SignstepError */.C_('usage', 'The body must be text or bytes, as it arrived.', {
        hint: 'Pass it on before a JSON middleware parses it.',
    });
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest();
}

;// CONCATENATED MODULE: ./build/index.js






;// CONCATENATED MODULE: ./build/bundle.js
// The entry of the one bundle. The files in dist/action, dist/cli and dist/lib each take their part.

// A program that uses the library needs neither the Actions toolkit nor the argument parser.
const loadAction = () => Promise.all(/* import() */[__nccwpck_require__.e(659), __nccwpck_require__.e(641)]).then(__nccwpck_require__.bind(__nccwpck_require__, 55641));
const loadCli = () => Promise.all(/* import() */[__nccwpck_require__.e(179), __nccwpck_require__.e(28)]).then(__nccwpck_require__.bind(__nccwpck_require__, 99028));

var __webpack_exports__SignstepError = __webpack_exports__.C_;
var __webpack_exports__check = __webpack_exports__.z6;
var __webpack_exports__collect = __webpack_exports__.Fo;
var __webpack_exports__createClient = __webpack_exports__.UU;
var __webpack_exports__loadAction = __webpack_exports__.dT;
var __webpack_exports__loadCli = __webpack_exports__.HP;
var __webpack_exports__parseWebhook = __webpack_exports__.ds;
var __webpack_exports__resubmit = __webpack_exports__.OW;
var __webpack_exports__sign = __webpack_exports__._S;
var __webpack_exports__signFileHashes = __webpack_exports__.a$;
var __webpack_exports__signHash = __webpack_exports__.QR;
var __webpack_exports__startSandbox = __webpack_exports__.OT;
var __webpack_exports__verify = __webpack_exports__.MX;
export { __webpack_exports__SignstepError as SignstepError, __webpack_exports__check as check, __webpack_exports__collect as collect, __webpack_exports__createClient as createClient, __webpack_exports__loadAction as loadAction, __webpack_exports__loadCli as loadCli, __webpack_exports__parseWebhook as parseWebhook, __webpack_exports__resubmit as resubmit, __webpack_exports__sign as sign, __webpack_exports__signFileHashes as signFileHashes, __webpack_exports__signHash as signHash, __webpack_exports__startSandbox as startSandbox, __webpack_exports__verify as verify };
