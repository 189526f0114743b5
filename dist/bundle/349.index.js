export const id = 349;
export const ids = [349];
export const modules = {

/***/ 47349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startSandbox: () => (/* reexport */ startSandbox)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@xmldom/xmldom/lib/index.js
var lib = __webpack_require__(98351);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/@fastify/busboy/index.js
var busboy = __webpack_require__(86614);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
;// CONCATENATED MODULE: ./build/sandbox/server.js
// The HTTP server: its routing, its replies and refusals, and how it reads a body.







async function listen(port, routes) {
    const server = (0,external_node_http_.createServer)({ requestTimeout: 0 }, (message, response) => {
        dispatch(routes, message)
            .catch((error) => replyWithProblem(error instanceof HttpProblem ? error : new HttpProblem(500, getReason(error))))
            .then((reply) => send(reply, message, response))
            .catch(() => response.destroy());
    });
    // A client in this process must not meet a connection that closes just as it is used again.
    server.keepAliveTimeout = 0;
    await (0,external_node_events_.once)(server.listen(port, '127.0.0.1'), 'listening');
    return {
        url: `http://127.0.0.1:${server.address().port}`,
        close: () => new Promise((resolve) => {
            server.close(() => resolve());
            server.closeAllConnections();
        }),
    };
}
async function dispatch(routes, message) {
    const address = `http://${message.headers.host ?? ''}${message.url ?? ''}`;
    if (!URL.canParse(address))
        throw new HttpProblem(400, 'The Host header or the path is not valid.');
    const url = new URL(address);
    const actual = url.pathname.split('/');
    const candidates = routes.filter((route) => fits(route.path.split('/'), actual));
    if (candidates.length === 0)
        throw new HttpProblem(404, `The sandbox has no route ${url.pathname}.`);
    const route = candidates.find(({ method }) => method === message.method);
    if (!route)
        throw new HttpProblem(405, `${url.pathname} does not take this method.`);
    const getSegment = (name) => actual[route.path.split('/').indexOf(`:${name}`)] ?? '';
    try {
        return await route.handle({ message, url, segment: getSegment });
    }
    catch (error) {
        if (route.refuse && error instanceof HttpProblem)
            return route.refuse(error);
        throw error;
    }
}
function fits(pattern, actual) {
    return (pattern.length === actual.length &&
        pattern.every((part, index) => part.startsWith(':') ? actual[index] : part.toLowerCase() === actual[index]?.toLowerCase()));
}
function send(reply, message, response) {
    const { status, headers, body = '' } = reply;
    const length = status === 204 ? {} : { 'Content-Length': Buffer.byteLength(body) };
    response.writeHead(status, { ...headers, ...length }).write(body);
    // Closing on an unread upload would reset the connection before the client has seen the refusal.
    (0,external_node_stream_.finished)(message.resume(), () => response.end());
}
function replyWithJson(value, status = 200, headers = {}) {
    return {
        status,
        headers: { 'Content-Type': 'application/json; charset=utf-8', ...headers },
        body: JSON.stringify(value),
    };
}
function replyWithText(body, type = 'text/plain') {
    return { status: 200, headers: { 'Content-Type': `${type}; charset=utf-8` }, body };
}
function download(name, body, type = 'application/octet-stream') {
    const plain = name.replace(/[^ -~]|["\\]/g, '_');
    const encoded = encodeURIComponent(name).replaceAll("'", '%27');
    const disposition = `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
    return {
        status: 200,
        headers: { 'Content-Type': type, 'Content-Disposition': disposition },
        body,
    };
}
/** A refusal. With `errors`, it is a validation failure, which the service sends without `detail`. */
class HttpProblem extends Error {
    status;
    errors;
    constructor(status, detail, errors) {
        super(detail);
        this.status = status;
        this.errors = errors;
    }
}
function createFieldProblem(field, message) {
    return new HttpProblem(400, `${field}: ${message}`, { [field]: [message] });
}
/** Checks `input`, and refuses it with every mistake under its field's name. */
function validate(schema, input) {
    const result = dist/* safeParse */.xLC(schema, input);
    if (result.success)
        return result.output;
    const errors = new Map();
    for (const issue of result.issues) {
        const field = dist/* getDotPath */.BuJ(issue) ?? '$';
        errors.set(field, [...(errors.get(field) ?? []), describeIssue(issue)]);
    }
    const summary = [...errors].map(([field, messages]) => `${field}: ${messages.join(' ')}`);
    throw new HttpProblem(400, summary.join(' '), Object.fromEntries(errors));
}
function describeIssue(issue) {
    if (issue.expected === 'never')
        return 'The field is not known.';
    return issue.received === 'undefined' ? 'The field is required.' : issue.message;
}
function getReason(error) {
    const { message, cause } = Object(error);
    const reason = message ?? String(error);
    return cause === undefined ? reason : `${reason}: ${getReason(cause)}`;
}
function replyWithProblem({ status, message, errors }) {
    const details = errors
        ? { title: 'One or more validation errors occurred.', errors }
        : { title: external_node_http_.STATUS_CODES[status], detail: message };
    const type = `https://www.rfc-editor.org/rfc/rfc9110#status.${status}`;
    const traceId = `00-${(0,external_node_crypto_.randomBytes)(16).toString('hex')}-${(0,external_node_crypto_.randomBytes)(8).toString('hex')}-00`;
    const headers = { 'Content-Type': 'application/problem+json; charset=utf-8' };
    return replyWithJson({ type, status, ...details, traceId }, status, headers);
}
const MAX_BYTES = 1024 ** 3;
function checkSize(size) {
    if (size <= MAX_BYTES)
        return;
    throw new HttpProblem(413, 'The sandbox keeps files in memory, and takes none larger than 1 GiB.');
}
async function collect(chunks) {
    const parts = [];
    let size = 0;
    for await (const chunk of chunks) {
        size += chunk.length;
        checkSize(size);
        parts.push(chunk);
    }
    return Buffer.concat(parts);
}
async function readBody(message) {
    checkSize(Number(message.headers['content-length'] ?? 0));
    return collect(message.iterator({ destroyOnReturn: false }));
}
function requireContentType(message, expected) {
    const [actual] = (message.headers['content-type'] ?? '').split(';');
    if (actual?.trim().toLowerCase() === expected)
        return;
    throw new HttpProblem(415, `The Content-Type must be ${expected}.`);
}
/** An empty body is an object without members. */
async function readJson(message) {
    const body = await readBody(message);
    if (body.length === 0)
        return {};
    requireContentType(message, 'application/json');
    try {
        return JSON.parse(body.toString());
    }
    catch {
        throw new HttpProblem(400, 'The body is not valid JSON.');
    }
}
/** Returns the parts of a multipart body, in order. No name may occur twice, in any case. */
async function readForm(message) {
    requireContentType(message, 'multipart/form-data');
    const body = await readBody(message);
    const parts = await parseForm(body, message.headers['content-type'] ?? '').catch((error) => {
        throw new HttpProblem(400, `The multipart body is not valid: ${getReason(error)}`);
    });
    const seen = new Set();
    for (const [name] of parts) {
        if (seen.has(name.toLowerCase()))
            throw createFieldProblem(name, 'The field was sent twice.');
        seen.add(name.toLowerCase());
    }
    return parts;
}
function parseForm(body, contentType) {
    return new Promise((resolve, reject) => {
        const parts = [];
        new busboy.Busboy({ headers: { 'content-type': contentType }, preservePath: true })
            .on('field', (field, value) => {
            parts.push(Promise.resolve([field ?? '', value]));
        })
            .on('file', (field, stream, name) => {
            const part = (0,consumers_.buffer)(stream).then((content) => [field ?? '', { name, content }]);
            part.catch(reject);
            parts.push(part);
        })
            .on('error', reject)
            .on('finish', () => resolve(Promise.all(parts)))
            .end(body);
    });
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/@noble/curves/abstract/modular.js
var modular = __webpack_require__(16297);
;// CONCATENATED MODULE: ./build/sandbox/signer/der.js
// The sandbox writes DER with its own code, so that it cannot share a mistake with the verifier.

const NULL = Buffer.of(0x05, 0x00);
function tagged(tag, ...parts) {
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (length < 0x80)
        return Buffer.concat([Buffer.of(tag, length), ...parts]);
    const bytes = toBytes(BigInt(length));
    return Buffer.concat([Buffer.of(tag, 0x80 | bytes.length), bytes, ...parts]);
}
function sequence(...parts) {
    return tagged(0x30, ...parts);
}
function set(...parts) {
    return tagged(0x31, ...parts.sort((one, other) => one.compare(other)));
}
function context(index, ...parts) {
    return tagged(0xa0 | index, ...parts);
}
function octets(bytes) {
    return tagged(0x04, bytes);
}
function bits(bytes, unused = 0) {
    return tagged(0x03, Buffer.of(unused), bytes);
}
function integer(value) {
    const bytes = toBytes(BigInt(value));
    return bytes.readInt8() < 0 ? tagged(0x02, Buffer.of(0), bytes) : tagged(0x02, bytes);
}
function oid(dotted) {
    const [first = 0, second = 0, ...rest] = dotted.split('.').map(Number);
    const bytes = [first * 40 + second, ...rest].flatMap((arc) => {
        const digits = [arc & 0x7f];
        for (let high = arc >> 7; high > 0; high >>= 7)
            digits.unshift(0x80 | (high & 0x7f));
        return digits;
    });
    return tagged(0x06, Buffer.from(bytes));
}
/** A serial number of 16 bytes, so that signatures do not differ in length by chance. */
function generateSerial() {
    return tagged(0x02, Buffer.of(1), (0,external_node_crypto_.randomBytes)(15));
}
function time(date) {
    if (date.getUTCFullYear() >= 2050)
        return generalizedTime(date);
    return tagged(0x17, formatDigits(date).subarray(2));
}
function generalizedTime(date) {
    return tagged(0x18, formatDigits(date));
}
function formatDigits(date) {
    return Buffer.from(`${date.toISOString().slice(0, 19).replace(/\D/g, '')}Z`);
}
/** Returns the members of the constructed value at the start of `node`, each with its header. */
function splitMembers(node) {
    const { start, end } = readExtent(node, 0);
    const members = [];
    for (let at = start; at < end; at = readExtent(node, at).end) {
        members.push(node.subarray(at, readExtent(node, at).end));
    }
    return members;
}
/** Where the content of the value at `at` starts and ends. */
function readExtent(bytes, at) {
    const first = bytes.readUInt8(at + 1);
    const lengthBytes = first < 0x80 ? 0 : first - 0x80;
    const start = at + 2 + lengthBytes;
    const end = start + (lengthBytes === 0 ? first : bytes.readUIntBE(at + 2, lengthBytes));
    if (first === 0x80 || end > bytes.length)
        throw new Error('Its old signature is not DER.');
    return { start, end };
}
/** `bytes`, filled up with zeros to a multiple of eight. */
function padToEight(bytes) {
    return Buffer.concat([bytes, Buffer.alloc(-bytes.length & 7)]);
}
function toBytes(value, length = 0) {
    const hex = value.toString(16);
    return Buffer.from(hex.padStart(Math.max(length * 2, hex.length + (hex.length % 2)), '0'), 'hex');
}
function toNumber(bytes) {
    return BigInt(`0x${bytes.toString('hex')}`);
}

;// CONCATENATED MODULE: ./build/sandbox/signer/key.js
// The throwaway keys with their certificates, and the digests that they sign with.




const generateKeyPair = (0,external_node_util_.promisify)(external_node_crypto_.generateKeyPair);
const sign = (0,external_node_util_.promisify)(external_node_crypto_.sign);
const RSA_EXPONENT = 65537n;
const DAY_MS = 86_400_000;
const CRITICAL = tagged(0x01, Buffer.of(0xff));
const OID = {
    commonName: oid('2.5.4.3'),
    keyUsage: oid('2.5.29.15'),
    extendedKeyUsage: oid('2.5.29.37'),
    codeSigning: oid('1.3.6.1.5.5.7.3.3'),
    timeStamping: oid('1.3.6.1.5.5.7.3.8'),
    sha256WithRsa: oid('1.2.840.113549.1.1.11'),
};
/** An RSA-2048 or P-256 key with a self-signed code-signing certificate. */
async function createKey(type) {
    const purpose = sequence(OID.extendedKeyUsage, octets(sequence(OID.codeSigning)));
    if (type === 'Rsa')
        return certify(type, createRsaKey(), 'signstep sandbox', purpose);
    const { privateKey } = await generateKeyPair('ec', { namedCurve: 'P-256' });
    return certify(type, privateKey, 'signstep sandbox EC', purpose);
}
/**
 * Returns a key of four primes (RFC 8017, A.1.2). Its signatures are those of any RSA key, and it
 * is made in a tenth of the time that Node takes for two primes, which would be most of the
 * sandbox's start.
 */
function createRsaKey() {
    const generatePrime = () => external_node_crypto_.generatePrimeSync(512, { bigint: true });
    const primes = [generatePrime(), generatePrime(), generatePrime(), generatePrime()];
    const modulus = primes.reduce((product, each) => product * each);
    const totient = primes.reduce((product, each) => product * (each - 1n), 1n);
    if (modulus < 2n ** 2047n || totient % RSA_EXPONENT === 0n)
        return createRsaKey();
    const [p, q, r, s] = primes;
    const d = (0,modular/* invert */.B8)(RSA_EXPONENT, totient);
    const numbers = [1n, modulus, RSA_EXPONENT, d, p, q, d % (p - 1n), d % (q - 1n), (0,modular/* invert */.B8)(q, p)];
    const encodeOtherPrime = (next, earlier) => sequence(...[next, d % (next - 1n), (0,modular/* invert */.B8)(earlier, next)].map(integer));
    const others = sequence(encodeOtherPrime(r, p * q), encodeOtherPrime(s, p * q * r));
    const key = sequence(...numbers.map(integer), others);
    return external_node_crypto_.createPrivateKey({ key, format: 'der', type: 'pkcs1' });
}
/** Returns a timestamp authority with a certificate of its own. NuGet takes only RSA timestamps. */
function createTimestampAuthority({ type, privateKey }) {
    const usage = octets(sequence(OID.timeStamping));
    const purpose = sequence(OID.extendedKeyUsage, CRITICAL, usage);
    return certify(type, privateKey, 'signstep sandbox timestamps', purpose);
}
async function certify(type, privateKey, commonName, purpose) {
    const nameText = tagged(0x0c, Buffer.from(commonName));
    const name = sequence(set(sequence(OID.commonName, nameText)));
    const serial = generateSerial();
    const algorithm = type === 'Rsa'
        ? sequence(OID.sha256WithRsa, NULL)
        : sequence(oid(DIGESTS.sha256.ecdsaOid));
    const encodeDaysFromNow = (days) => time(new Date(Date.now() + days * DAY_MS));
    const digitalSignature = bits(Buffer.of(0x80), 7);
    const keyUsage = sequence(OID.keyUsage, CRITICAL, octets(digitalSignature));
    const body = sequence(context(0, integer(2)), serial, algorithm, name, sequence(encodeDaysFromNow(-1), encodeDaysFromNow(365)), name, external_node_crypto_.createPublicKey(privateKey).export({ type: 'spki', format: 'der' }), context(3, sequence(keyUsage, purpose)));
    const signature = bits(await sign('sha256', body, privateKey));
    return {
        id: external_node_crypto_.randomUUID(),
        slug: `sandbox-${type.toLowerCase()}`,
        type,
        privateKey,
        certificate: new external_node_crypto_.X509Certificate(sequence(body, algorithm, signature)),
        issuer: name,
        serial,
    };
}
function signData(key, data, { digest, pss }) {
    if (!pss || key.type !== 'Rsa')
        return sign(digest.name, data, key.privateKey);
    return sign(digest.name, data, {
        key: key.privateKey,
        padding: external_node_crypto_.constants.RSA_PKCS1_PSS_PADDING,
        saltLength: digest.length,
    });
}
function computeThumbprint(certificate) {
    return certificate.fingerprint.replaceAll(':', '');
}
const DIGESTS = {
    sha1: {
        name: 'sha1',
        oid: '1.3.14.3.2.26',
        length: 20,
        ecdsaOid: '1.2.840.10045.4.1',
        openPgpId: 2,
    },
    sha256: {
        name: 'sha256',
        oid: '2.16.840.1.101.3.4.2.1',
        length: 32,
        ecdsaOid: '1.2.840.10045.4.3.2',
        openPgpId: 8,
    },
    sha384: {
        name: 'sha384',
        oid: '2.16.840.1.101.3.4.2.2',
        length: 48,
        ecdsaOid: '1.2.840.10045.4.3.3',
        openPgpId: 9,
    },
    sha512: {
        name: 'sha512',
        oid: '2.16.840.1.101.3.4.2.3',
        length: 64,
        ecdsaOid: '1.2.840.10045.4.3.4',
        openPgpId: 10,
    },
};
function digestNamed(name) {
    return Object.values(DIGESTS).find((digest) => digest.name === name);
}
function hashOf(digest, ...parts) {
    return parts.reduce((hash, part) => hash.update(part), external_node_crypto_.createHash(digest.name)).digest();
}
function digestAlgorithm(digest) {
    return sequence(oid(digest.oid), NULL);
}
function digestInfo(digest, hash) {
    return sequence(digestAlgorithm(digest), octets(hash));
}

;// CONCATENATED MODULE: ./build/sandbox/configuration.js
// An artifact configuration: its elements, its parameters and its paths.



const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';
function parseConfiguration(xml) {
    const document = parseXml(xml);
    if (document?.localName !== 'artifact-configuration' || document.namespaceURI !== NAMESPACE) {
        throw new Error(`An artifact configuration starts with <artifact-configuration xmlns="${NAMESPACE}">.`);
    }
    const { children } = toElement(document);
    const [root, ...others] = children.filter(({ name }) => name !== 'parameters');
    if (!root || others.length > 0) {
        throw new Error('An artifact configuration holds exactly one file element.');
    }
    const parameters = children.find(({ name }) => name === 'parameters')?.children ?? [];
    return { xml, parameters, root };
}
function parseXml(xml) {
    try {
        const parser = new lib/* DOMParser */.S4({ onError: lib/* onErrorStopParsing */.CV });
        return parser.parseFromString(xml.replace(/^\uFEFF/, ''), 'text/xml').documentElement;
    }
    catch (cause) {
        throw new Error(`The artifact configuration is not XML: ${cause.message}`, {
            cause,
        });
    }
}
function toElement(node) {
    return {
        name: node.localName ?? node.tagName,
        attributes: Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value])),
        children: Array.from(node.children, toElement),
    };
}
/** XML Schema has two spellings of a boolean. */
function isTrue(value) {
    return value === 'true' || value === '1';
}
/** Returns the directive's `hash-algorithm`, if it has one. */
function digestOf({ name, attributes }) {
    const wanted = attributes['hash-algorithm'];
    if (wanted === undefined)
        return undefined;
    const digest = digestNamed(wanted);
    if (!digest)
        throw new Error(`<${name}> has the unknown hash-algorithm ${wanted}.`);
    return digest;
}
/** Returns the value of each declared parameter. Refuses unknown and missing ones. */
function resolveParameters({ parameters }, sent) {
    const values = new Map(Object.entries(sent));
    for (const name of values.keys()) {
        if (parameters.some(({ attributes }) => attributes.name === name))
            continue;
        throw createFieldProblem(`parameters.${name}`, 'The artifact configuration has no such parameter.');
    }
    for (const { attributes } of parameters) {
        const { name = '', required = 'true', 'default-value': fallback } = attributes;
        if (values.has(name))
            continue;
        if (fallback === undefined && isTrue(required)) {
            throw createFieldProblem(`parameters.${name}`, 'The artifact configuration requires it.');
        }
        values.set(name, fallback ?? '');
    }
    return values;
}
/** Puts the values in place of `${name}`, in every attribute of the tree. */
function substitute(element, values) {
    const fill = (text = '') => text.replace(/\$\{([^}]*)\}/g, (whole, name) => values.get(name) ?? whole);
    const attributes = Object.entries(element.attributes).map(([key, text]) => [key, fill(text)]);
    return {
        name: element.name,
        attributes: Object.fromEntries(attributes),
        children: element.children.map((child) => substitute(child, values)),
    };
}
/**
 * Returns the candidates under `folder` that the element's `path` names, held to its match counts.
 */
function configuration_select(element, folder, candidates, spell) {
    const { path, 'min-matches': min = '1', 'max-matches': max = '1' } = element.attributes;
    if (path === undefined)
        throw new Error(`A nested <${element.name}> needs a path.`);
    const pattern = compilePathPattern(path);
    const found = candidates.filter((candidate) => candidate.path.startsWith(folder) &&
        pattern.test(withSlash(spell(candidate.path.slice(folder.length)))));
    if (found.length >= Number(min) && (max === 'unbounded' || found.length <= Number(max))) {
        return found;
    }
    throw new Error(`<${element.name} path="${path}"> has ${found.length} matches${folder && ` in ${folder}`}, ` +
        `but min-matches is ${min} and max-matches is ${max}.`);
}
function fitsName(path, name) {
    return compilePathPattern(path).test(withSlash(name));
}
function withSlash(path) {
    return path === '' || path.endsWith('/') ? path : `${path}/`;
}
/** Matches a path with a slash after every segment, so that `**` can stand for none. */
function compilePathPattern(path) {
    const segments = path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
    const parts = segments.map((segment) => segment === '**' ? '(?:[^/]+/)*' : `${segment.replace(/\[!?[^\]]+\]|\*+|\W/g, translate)}/`);
    return new RegExp(`^${parts.join('')}$`, 'i');
}
function translate(token) {
    if (token.startsWith('*'))
        return '[^/]*';
    if (token === '?')
        return '[^/]';
    if (token.length === 1)
        return `\\${token}`;
    const members = token.slice(1, -1).replaceAll('^', '\\^');
    return members.startsWith('!') ? `[^/${members.slice(1)}]` : `[${members}]`;
}

;// CONCATENATED MODULE: ./build/sandbox/organization.js




const POLICIES = ['test-signing', 'release-signing', 'ec-signing'];
async function createOrganization(options) {
    const xml = options.artifactConfiguration;
    const configuration = xml === undefined ? undefined : parseConfiguration(xml);
    const [rsaKey, ecKey] = await Promise.all([createKey('Rsa'), createKey('Ecdsa')]);
    const timestampAuthority = await createTimestampAuthority(rsaKey);
    rsaKey.timestampAuthority = timestampAuthority;
    ecKey.timestampAuthority = timestampAuthority;
    const { repositoryUrls = [], allowedBranches = [] } = options.originRules ?? {};
    const verifiesOrigin = repositoryUrls.length + allowedBranches.length > 0;
    return {
        id: options.organizationId?.toLowerCase() ?? (0,external_node_crypto_.randomUUID)(),
        apiToken: options.apiToken ?? generateToken(),
        trustedBuildSystemToken: options.trustedBuildSystemToken ?? generateToken(),
        user: { id: (0,external_node_crypto_.randomUUID)(), name: 'Sandbox CI user' },
        project: { id: (0,external_node_crypto_.randomUUID)(), slug: options.projectSlug ?? 'widget' },
        policies: createEntities(POLICIES, options.signingPolicySlug).map((name) => ({
            ...name,
            key: name.slug === 'ec-signing' ? ecKey : rsaKey,
        })),
        configurationNames: createEntities(['default'], options.artifactConfigurationSlug),
        configuration,
        rsaKey,
        timestampAuthority,
        originRules: {
            repositoryUrls,
            allowedBranches,
            verifiesOrigin,
            requireTrustedBuildSystem: options.originRules?.requireTrustedBuildSystem ?? verifiesOrigin,
        },
        options,
        quota: new Quota(options.quota ?? {}),
    };
}
function isSameName(one, other) {
    return one.toLowerCase() === other.toLowerCase();
}
function findBySlug(candidates, slug) {
    return candidates.find((candidate) => isSameName(candidate.slug, slug));
}
/** Returns the names of the artifact configuration, which include `slug` if any slug is accepted. */
function listConfigurationNames(organization, slug) {
    const { configurationNames, options } = organization;
    if (options.acceptsAnyConfigurationSlug && !findBySlug(configurationNames, slug)) {
        configurationNames.push({ id: (0,external_node_crypto_.randomUUID)(), slug });
    }
    return configurationNames;
}
function createEntities(slugs, extra) {
    const isNew = extra && !slugs.some((slug) => isSameName(slug, extra));
    return (isNew ? [...slugs, extra] : slugs).map((slug) => ({ id: (0,external_node_crypto_.randomUUID)(), slug }));
}
function generateToken() {
    return (0,external_node_crypto_.randomBytes)(33).toString('base64');
}
const NAMES = { bytes: 'size of artifacts', signatures: 'number of individual signatures' };
class Quota {
    limits;
    periodStart = new Date();
    used = { bytes: 0, signatures: 0 };
    constructor(limits) {
        this.limits = limits;
    }
    checkRoom(resource, amount) {
        const limit = this.limits[resource] ?? Infinity;
        if (this.used[resource] + amount <= limit)
            return;
        throw new HttpProblem(400, `The yearly quota for the ${NAMES[resource]} has been exceeded: ` +
            `${this.used[resource]} of ${limit} ${resource} are used.`);
    }
    use(resource, amount) {
        this.checkRoom(resource, amount);
        this.used[resource] += amount;
    }
    report(resource) {
        return { currentlyUsed: this.used[resource], quota: this.limits[resource] };
    }
}

;// CONCATENATED MODULE: ./build/sandbox/request.js
// A signing request, and the rules by which a submission becomes one.



const STATUS_OF = {
    WaitingForArtifactUpload: 'WaitingForArtifactUpload',
    Submitted: 'InProgress',
    RetrievingArtifact: 'InProgress',
    WaitingForApproval: 'WaitingForApproval',
    Processing: 'InProgress',
    Completed: 'Completed',
    ProcessingFailed: 'Failed',
    MalwareScanFailed: 'Failed',
    MalwareDetected: 'Failed',
    ArtifactRetrievalFailed: 'Failed',
    Denied: 'Denied',
    Canceled: 'Canceled',
};
const STATUSES = [...new Set(Object.values(STATUS_OF))];
function getStatus(request) {
    return STATUS_OF[request.workflowStatus];
}
function isFinal(request) {
    return ['Completed', 'Failed', 'Denied', 'Canceled'].includes(getStatus(request));
}
function takeSnapshot(request) {
    const { submission } = request;
    return {
        id: request.id,
        via: submission.via,
        projectSlug: request.project.slug,
        signingPolicySlug: request.policy.slug,
        artifactConfigurationSlug: request.configuration.slug,
        status: getStatus(request),
        workflowStatus: request.workflowStatus,
        description: submission.description,
        parameters: { ...submission.parameters },
        origin: submission.origin && { ...submission.origin },
        cancellationTimeoutInSeconds: submission.cancellationTimeoutInSeconds,
        fileName: submission.fileName,
        unsigned: request.unsigned,
        signed: request.signed,
        failureReason: request.failureReason,
    };
}
/** Decides whether a submission may become a request. */
function admit(organization, submission) {
    const target = findTarget(organization, submission);
    checkOrigin(organization.originRules, submission);
    const { configuration, quota } = organization;
    if (configuration && submission.parameters)
        resolveParameters(configuration, submission.parameters);
    quota.checkRoom('bytes', submission.size ?? 1);
    quota.checkRoom('signatures', 1);
    return target;
}
function findTarget(organization, slugs) {
    const { projectSlug, signingPolicySlug, artifactConfigurationSlug = 'default' } = slugs;
    return {
        project: find([organization.project], 'projectSlug', projectSlug),
        policy: find(organization.policies, 'signingPolicySlug', signingPolicySlug),
        configuration: find(listConfigurationNames(organization, artifactConfigurationSlug), 'artifactConfigurationSlug', artifactConfigurationSlug),
    };
}
function find(candidates, field, slug) {
    const found = findBySlug(candidates, slug);
    if (!found)
        throw createFieldProblem(field, `No entity with the slug '${slug}' was found.`);
    return found;
}
function checkOrigin(rules, submission) {
    const { origin, fromTrustedBuildSystem } = submission;
    if (origin && !fromTrustedBuildSystem) {
        throw createFieldProblem('origin', 'Only a trusted build system may send an origin.');
    }
    if (rules.requireTrustedBuildSystem && !fromTrustedBuildSystem) {
        throw new HttpProblem(403, 'The signing policy requires a trusted build system.');
    }
    if (!origin) {
        if (!rules.requireTrustedBuildSystem || !rules.verifiesOrigin)
            return;
        throw createFieldProblem('origin', 'The signing policy verifies the origin, but none was sent.');
    }
    const { repositoryUrl, branch } = origin;
    if (!isAllowedBy(rules.repositoryUrls, (url) => normalizeUrl(url) === normalizeUrl(repositoryUrl))) {
        const message = `The repository '${repositoryUrl}' is not one of the project's.`;
        throw createFieldProblem('origin.repositoryData.url', message);
    }
    if (!isAllowedBy(rules.allowedBranches, (pattern) => compileBranchPattern(pattern).test(branch))) {
        const message = `The signing policy does not allow the branch '${branch}'.`;
        throw createFieldProblem('origin.repositoryData.branchName', message);
    }
}
function isAllowedBy(list, fits) {
    return list.length === 0 || list.some(fits);
}
function normalizeUrl(url) {
    return url.toLowerCase().replace(/(\.git)?\/?$/, '');
}
function compileBranchPattern(pattern) {
    const escaped = pattern.replace(/[$()+.?[\\\]^{|}]/g, '\\$&');
    return new RegExp(`^${escaped.replace(/\*+/g, '.*')}$`);
}

;// CONCATENATED MODULE: ./build/sandbox/signer/openpgp.js
// Version 4 keys and signatures (RFC 4880, RFC 6637), made with the key pair of a certificate.



const VERSION = 4;
const PACKET = { signature: 2, publicKey: 6, userId: 13 };
const SIGNATURE_OF = { binaryFile: 0x00, userId: 0x13 };
const SUBPACKET = { created: 2, issuer: 16, keyFlags: 27, issuerFingerprint: 33 };
const KEY_ALGORITHM = { Rsa: 1, Ecdsa: 19 };
const CERTIFIES_AND_SIGNS = 0b11;
const P256_CURVE = Buffer.from('082a8648ce3d030107', 'hex');
/** Returns the public key with its user id and self-signature, armored. */
function openPgpPublicKey(key) {
    const userId = Buffer.from(key.certificate.subject.replace('CN=', ''));
    const covered = [
        encodeKeyForHashing(key),
        Buffer.of(0xb4),
        encodeNumber(userId.length, 4),
        userId,
    ];
    const selfSignature = createSignaturePacket(key, DIGESTS.sha256, SIGNATURE_OF.userId, covered, [
        encodeSubpacket(SUBPACKET.created, encodeCreationTime(key)),
        encodeSubpacket(SUBPACKET.keyFlags, Buffer.of(CERTIFIES_AND_SIGNS)),
    ]);
    const packets = [
        encodePacket(PACKET.publicKey, encodeKeyBody(key)),
        encodePacket(PACKET.userId, userId),
    ];
    return armor('PUBLIC KEY BLOCK', Buffer.concat([...packets, selfSignature]));
}
function openPgpFingerprint(key) {
    return hashOf(DIGESTS.sha1, encodeKeyForHashing(key));
}
function openPgpSignature(key, content, digest) {
    const created = encodeSubpacket(SUBPACKET.created, encodeTime(new Date()));
    return createSignaturePacket(key, digest, SIGNATURE_OF.binaryFile, [content], [created]);
}
function armor(label, packets) {
    const lines = packets.toString('base64').replace(/.{1,64}/g, '$&\n');
    const checksum = encodeNumber(computeCrc24(packets), 3).toString('base64');
    return `-----BEGIN PGP ${label}-----\n\n${lines}=${checksum}\n-----END PGP ${label}-----\n`;
}
function createSignaturePacket(key, digest, type, covered, subpackets) {
    const fingerprint = openPgpFingerprint(key);
    const issuer = encodeSubpacket(SUBPACKET.issuerFingerprint, Buffer.of(VERSION), fingerprint);
    const header = Buffer.concat([
        Buffer.of(VERSION, type, KEY_ALGORITHM[key.type], digest.openPgpId),
        withLength(issuer, ...subpackets),
    ]);
    const signed = [...covered, header, Buffer.of(VERSION, 0xff), encodeNumber(header.length, 4)];
    const signer = (0,external_node_crypto_.createSign)(digest.name);
    for (const part of signed)
        signer.update(part);
    const value = signer.sign({ key: key.privateKey, dsaEncoding: 'ieee-p1363' });
    const numbers = key.type === 'Rsa' ? [value] : [value.subarray(0, 32), value.subarray(32)];
    const unhashed = withLength(encodeSubpacket(SUBPACKET.issuer, fingerprint.subarray(-8)));
    const hashStart = hashOf(digest, ...signed).subarray(0, 2);
    return encodePacket(PACKET.signature, header, unhashed, hashStart, ...numbers.map(encodeMpi));
}
function encodeKeyBody(key) {
    const { n, e, x, y } = key.certificate.publicKey.export({ format: 'jwk' });
    const decodeBase64Url = (text = '') => Buffer.from(text, 'base64url');
    const material = key.type === 'Rsa'
        ? [encodeMpi(decodeBase64Url(n)), encodeMpi(decodeBase64Url(e))]
        : [
            P256_CURVE,
            encodeMpi(Buffer.concat([Buffer.of(0x04), decodeBase64Url(x), decodeBase64Url(y)])),
        ];
    const algorithm = Buffer.of(KEY_ALGORITHM[key.type]);
    return Buffer.concat([Buffer.of(VERSION), encodeCreationTime(key), algorithm, ...material]);
}
/** Returns the key as fingerprints and self-signatures cover it. */
function encodeKeyForHashing(key) {
    return Buffer.concat([Buffer.of(0x99), withLength(encodeKeyBody(key))]);
}
function encodeCreationTime({ certificate }) {
    return encodeTime(new Date(certificate.validFrom));
}
/** Returns a packet in the old format with a length of two bytes, as GnuPG writes it. */
function encodePacket(tag, ...parts) {
    return Buffer.concat([Buffer.of(0x81 | (tag << 2)), withLength(...parts)]);
}
function encodeSubpacket(type, ...parts) {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.of(body.length + 1, type), body]);
}
function withLength(...parts) {
    const body = Buffer.concat(parts);
    return Buffer.concat([encodeNumber(body.length, 2), body]);
}
function encodeMpi(bytes) {
    const value = toNumber(bytes);
    return Buffer.concat([encodeNumber(value.toString(2).length, 2), toBytes(value)]);
}
function encodeTime(date) {
    return encodeNumber(Math.floor(date.getTime() / 1000), 4);
}
function encodeNumber(value, length) {
    return toBytes(BigInt(value), length);
}
function computeCrc24(bytes) {
    let crc = 0xb704ce;
    for (const byte of bytes) {
        crc ^= byte << 16;
        for (let bit = 0; bit < 8; bit++) {
            crc <<= 1;
            if (crc & 0x1000000)
                crc ^= 0x1864cfb;
        }
    }
    return crc;
}

;// CONCATENATED MODULE: ./build/sandbox/routes/route.js
// What the REST API's routes share: the token check and the rules for fields.



/** Returns a route under the organization's API root, behind the checks that all of them share. */
function createApiRoute(organization, methodAndPath, handle, rules = {}) {
    const { createsRequest = false, produces = 'application/json', version = 'v1' } = rules;
    const [method = '', path = ''] = methodAndPath.split(' ');
    return {
        method,
        path: `/Api/${version}/:organization/${path}`,
        handle: (call) => {
            const fromTrustedBuildSystem = authenticate(organization, call, createsRequest);
            if (!isSameName(call.segment('organization'), organization.id)) {
                throw new HttpProblem(403, 'The user is not a member of this organization.');
            }
            requireAccept(call, produces);
            if (organization.options.restrictReads && rules.isRestrictable)
                throw new HttpProblem(403, 'The user may only submit requests.');
            const base = `${call.url.origin}/Api/v1/${organization.id}`;
            return handle({ ...call, base, fromTrustedBuildSystem });
        },
    };
}
function readBearerToken({ message }) {
    return /^Bearer (.+)$/i.exec(message.headers.authorization ?? '')?.[1] ?? '';
}
function authenticate(organization, call, createsRequest) {
    const { apiToken, trustedBuildSystemToken } = organization;
    const token = readBearerToken(call);
    if (token === apiToken)
        return false;
    if (!token.startsWith(`${apiToken}:`))
        throw new HttpProblem(401, 'The API token is not valid.');
    if (token !== `${apiToken}:${trustedBuildSystemToken}`) {
        throw new HttpProblem(401, 'The trusted build system token is not valid.');
    }
    if (!createsRequest)
        throw new HttpProblem(401, 'This route takes the API token alone.');
    return true;
}
function requireAccept({ message }, type) {
    const accepted = (message.headers.accept ?? '').toLowerCase().split(/\s*[,;]\s*/);
    if (accepted.includes(type) || accepted.includes('*/*'))
        return;
    throw new HttpProblem(400, `The Accept header must allow ${type}.`);
}
const slug = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^(?!\.\.?$)[\w.-]{1,100}$/, 'A slug has 1 to 100 letters, digits, ".", "_" or "-".'));
const longText = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* maxLength */.Ru6(5000));
const filledText = dist/* pipe */.FsL(longText, dist/* nonEmpty */.hq());
const route_link = dist/* pipe */.FsL(longText, dist/* url */.OZ5('The value is not an absolute URL.'));
const uuid = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* uuid */.uRe());
const sha256 = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[\da-f]{64}$/i, 'A hash has 64 hex digits.'));
const cancellationSeconds = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(1), dist/* maxValue */.cGV(31_536_000));
const MAX_PARAMETERS = 20;
/** The service's documents have no dot in it, but the vendor's own action sends one on. */
const PARAMETER_NAME = /^[\w.-]{1,100}$/;
/** In JSON, null stands for a member that is left out. */
function allowNull(schema) {
    return dist/* pipe */.FsL(dist/* nullish */.cl6(schema, null), dist/* transform */.pdi((value) => value ?? undefined));
}

;// CONCATENATED MODULE: ./build/sandbox/routes/account.js






const POLICY_FILTER = dist/* strictObject */.rej({
    projectSlug: dist/* optional */.lqM(slug),
    signingPolicySlug: dist/* optional */.lqM(slug),
});
const RESTRICTABLE = { isRestrictable: true };
/** Returns the routes that describe the caller, the organization and the server. */
function createAccountRoutes(organization) {
    const { user, project, policies } = organization;
    const ciUser = {
        userId: user.id,
        name: user.name,
        role: 'RegularUser',
        status: 'Active',
        isDirectorySynchronized: false,
        notificationEmailAddress: {},
    };
    return [
        createApiRoute(organization, 'GET Users/Me', () => replyWithJson({ ...ciUser, userType: 'CIUser' })),
        createApiRoute(organization, 'GET CIUsers/Me', () => replyWithJson(ciUser)),
        createApiRoute(organization, 'GET Organization', () => replyWithJson(toOrganizationModel(organization)), RESTRICTABLE),
        createApiRoute(organization, 'GET Cryptoki/MySigningPolicies', ({ url }) => {
            const filter = validate(POLICY_FILTER, Object.fromEntries(url.searchParams));
            const signingPolicies = policies
                .filter(() => isSameName(project.slug, filter.projectSlug ?? project.slug))
                .filter((policy) => isSameName(policy.slug, filter.signingPolicySlug ?? policy.slug))
                .map((policy) => ({
                projectSlug: project.slug,
                signingPolicySlug: policy.slug,
                signingPolicyId: policy.id,
                ...toPublicKeyModel(policy.key),
            }));
            return replyWithJson({ signingPolicies });
        }),
        {
            method: 'GET',
            path: '/Api/v1/Meta/SystemInfo',
            handle: ({ url }) => replyWithJson({ applicationVersion: '1.0.0', webBaseUrl: `${url.origin}/Web` }),
        },
    ];
}
function toOrganizationModel({ quota, policies }) {
    const periodEnd = new Date(quota.periodStart);
    periodEnd.setUTCFullYear(periodEnd.getUTCFullYear() + 1);
    return {
        name: 'signstep sandbox',
        subscriptionType: 'Sandbox',
        quotas: {
            maxNumberOfActiveInteractiveUsers: { currentlyUsed: 0 },
            maxNumberOfActiveProjects: { currentlyUsed: 1 },
            maxNumberOfCertificates: {
                Software: { currentlyUsed: new Set(policies.map(({ key }) => key)).size },
            },
            yearlyMaxSizeOfArtifactsInBytes: quota.report('bytes'),
            yearlyMaxNumberOfIndividualSignatures: quota.report('signatures'),
            quotaPeriodStart: quota.periodStart.toISOString().slice(0, 10),
            quotaPeriodEnd: periodEnd.toISOString().slice(0, 10),
        },
    };
}
function createProjectRoutes(organization) {
    const { project, policies, configuration } = organization;
    function createProjectRoute(path, answer, produces) {
        const handle = (call) => {
            account_find([project], call, 'project');
            return answer(call);
        };
        return createApiRoute(organization, `GET Projects/:project${path}`, handle, {
            ...RESTRICTABLE,
            produces,
        });
    }
    const createPolicyRoute = (path, answer) => createProjectRoute(`/SigningPolicies/:policy${path}`, (call) => answer(account_find(policies, call, 'policy'), call));
    const replyWithXml = (call) => {
        account_find(listConfigurationNames(organization, call.segment('configuration')), call, 'configuration');
        if (configuration)
            return replyWithText(configuration.xml, 'application/xml');
        throw new HttpProblem(404, 'The sandbox was started without an artifact configuration.');
    };
    return [
        createApiRoute(organization, 'GET Projects', () => replyWithJson([{ ...toSummary(project), signingPolicies: policies.map(toSummary) }]), RESTRICTABLE),
        createProjectRoute('', (call) => replyWithJson(toProjectModel(organization, call))),
        createProjectRoute('/ArtifactConfigurations/:configuration/Xml', replyWithXml, 'application/xml'),
        createPolicyRoute('', (policy, call) => replyWithJson({
            ...toPolicyModel(organization, call, policy),
            trustedBuildSystemVerification: toVerificationModel(organization.originRules),
        })),
        createPolicyRoute('/Certificate', ({ key }, { url }) => replyWithJson(toCertificateModel(key, url.origin + url.pathname))),
        createPolicyRoute('/Certificate/X509Certificate', ({ key }) => replyWithCertificate(key)),
        createPolicyRoute('/Certificate/GpgPublicKey', ({ key }) => replyWithGpgKey(key)),
    ];
}
function account_find(candidates, call, kind) {
    const found = findBySlug(candidates, call.segment(kind));
    if (!found)
        throw new HttpProblem(404, `The ${kind} '${call.segment(kind)}' was not found.`);
    return found;
}
function toSummary({ slug }) {
    return { name: slug, slug, status: 'Valid' };
}
function toProjectModel(organization, call) {
    const { project, policies, configurationNames, originRules } = organization;
    const link = `${call.base}/Projects/${project.slug}`;
    return {
        ...toSummary(project),
        repositoryUrls: originRules.repositoryUrls,
        artifactConfigurations: configurationNames.map((name, index) => ({
            ...toSummary(name),
            isDefault: index === 0,
            artifactConfigurationXmlLink: `${link}/ArtifactConfigurations/${name.slug}/Xml`,
        })),
        signingPolicies: policies.map((policy) => toPolicyModel(organization, call, policy)),
        trustedBuildSystemLinks: [
            { name: 'GitHub.com', slug: 'GitHub.com', type: 'Predefined' },
            { name: 'Sandbox build system', slug: 'sandbox', type: 'Custom' },
        ].map((system) => ({
            ...system,
            status: 'Active',
            link: `${call.base}/TrustedBuildSystems/${system.slug}`,
        })),
        readers: [],
        configurators: [],
    };
}
function toPolicyModel(organization, { base }, policy) {
    const { user, project, options, originRules } = organization;
    const approvers = options.approval === undefined ? 0 : 1;
    const link = `${base}/CIUsers/${user.id}`;
    const participant = { ...user, type: 'CIUser', isDirectorySynchronized: false, link };
    return {
        ...toSummary(policy),
        purpose: policy.slug === 'release-signing' ? 'ReleaseSigning' : 'TestSigning',
        submitters: [participant],
        approvers: approvers > 0 ? [participant] : [],
        numberOfRequiredApprovals: approvers,
        certificateLink: `${base}/Projects/${project.slug}/SigningPolicies/${policy.slug}/Certificate`,
        disableMalwareScanning: true,
        verifiesTrustedBuildSystem: originRules.requireTrustedBuildSystem,
        verifiesOriginPolicy: originRules.verifiesOrigin,
        pipelinePolicies: [],
    };
}
function toVerificationModel(rules) {
    const { requireTrustedBuildSystem, verifiesOrigin, allowedBranches } = rules;
    const branches = allowedBranches.length > 0 ? allowedBranches : ['**'];
    return {
        requireTrustedBuildSystem,
        originPolicyVerification: {
            verifyOriginPolicy: verifiesOrigin,
            allowedBranchNames: verifiesOrigin ? branches : undefined,
        },
        pipelinePolicyVerification: { pipelinePolicies: [] },
    };
}
const P256_OID = '1.2.840.10045.3.1.7';
function toCertificateModel({ id, slug, type, certificate }, link) {
    return {
        certificateId: id,
        name: slug,
        slug,
        type: 'X509',
        status: 'Valid',
        purpose: 'TestSigning',
        keyStoreId: 'Software',
        keyAlgorithmGroup: type,
        keyAlgorithm: type === 'Rsa' ? 'Rsa2048' : 'EcdsaNist256',
        x509CertificateData: {
            creationMethod: 'SelfSigned',
            subjectName: certificate.subject,
            subjectNameParts: { commonName: certificate.subject.replace('CN=', '') },
            validFrom: new Date(certificate.validFrom),
            validTo: new Date(certificate.validTo),
            x509CertificateAdditionalFields: { sha1Thumbprint: computeThumbprint(certificate) },
            x509CertificateLink: `${link}/X509Certificate`,
        },
    };
}
function replyWithCertificate({ slug, certificate }) {
    return download(`${slug}.cer`, certificate.raw, 'application/pkix-cert');
}
function replyWithGpgKey(key) {
    return download(`${key.slug}.asc`, Buffer.from(openPgpPublicKey(key)), 'application/pgp-keys');
}
/** Returns the key's members of a `MySigningPolicies` item. */
function toPublicKeyModel({ type, certificate }) {
    const { publicKey } = certificate;
    const { n, e } = publicKey.export({ format: 'jwk' });
    const toBase64 = (value) => Buffer.from(value, 'base64url').toString('base64');
    return {
        keyType: type,
        keySizeInBits: publicKey.asymmetricKeyDetails?.modulusLength ?? 256,
        rsaParameters: n && e && { modulus: toBase64(n), publicExponent: toBase64(e) },
        ecParameters: type === 'Ecdsa' ? { ecCurveOid: P256_OID } : undefined,
        certificateType: 'X509',
        certificateBytes: certificate.raw.toString('base64'),
        publicKeyBytes: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    };
}

;// CONCATENATED MODULE: ./build/sandbox/routes/artifact-store.js




const FIRST_ID = 1001;
/** The workflow artifacts of one run. */
class ArtifactStore {
    runId = (0,external_node_crypto_.randomUUID)();
    defaultJobId = (0,external_node_crypto_.randomUUID)();
    jobsByToken = new Map();
    artifacts = [];
    /** A JWT, as `@actions/artifact` reads the run and the job from it. */
    issueToken(jobId = this.defaultJobId) {
        const job = encodeURIComponent(jobId);
        const token = [{ alg: 'none', typ: 'JWT' }, { scp: `Actions.Results:${this.runId}:${job}` }]
            .map((part) => `${Buffer.from(JSON.stringify(part)).toString('base64url')}.`)
            .join('');
        this.jobsByToken.set(token, job);
        return token;
    }
    readJobId(token) {
        const jobId = this.jobsByToken.get(token);
        if (jobId === undefined)
            throw new HttpProblem(401, 'the runtime token is not valid');
        return jobId;
    }
    create(details) {
        if (this.listExisting().some(({ name }) => name === details.name)) {
            throw new HttpProblem(409, 'an artifact with this name already exists on the workflow run');
        }
        const artifact = {
            ...details,
            id: FIRST_ID + this.artifacts.length,
            content: Buffer.alloc(0),
            createdAt: new Date(),
            signature: (0,external_node_crypto_.randomUUID)(),
            blocks: new Map(),
            finalized: false,
            deleted: false,
        };
        this.artifacts.push(artifact);
        return artifact;
    }
    add(name, content, archived) {
        const isZip = archived || /\.zip$/i.test(name);
        const mimeType = isZip ? 'application/zip' : 'application/octet-stream';
        const artifact = this.create({ name, jobId: (0,external_node_crypto_.randomUUID)(), mimeType, archived });
        artifact.content = content;
        artifact.finalized = true;
        return artifact.id;
    }
    /** Those that hold a name, even while their upload is unfinished. */
    listExisting() {
        return this.artifacts.filter(({ deleted }) => !deleted);
    }
    listAvailable() {
        return this.listExisting().filter(({ finalized }) => finalized);
    }
    takeSnapshot() {
        return this.artifacts
            .filter(({ finalized }) => finalized)
            .map(({ id, name, content, archived, expiresAt, deleted }) => {
            return { id, name, content, archived, expiresAt, deleted };
        });
    }
}
function getFileName({ name, archived }) {
    return archived ? `${name}.zip` : name;
}
const ERROR_CODES = {
    401: 'unauthenticated',
    403: 'permission_denied',
    404: 'not_found',
    409: 'already_exists',
};
const optionalText = dist/* optional */.lqM(dist/* string */.YjP());
const IN_RUN = { workflow_run_backend_id: dist/* string */.YjP(), workflow_job_run_backend_id: dist/* string */.YjP() };
const BY_NAME = { ...IN_RUN, name: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* nonEmpty */.hq()) };
const CREATE = dist/* object */.Ikc({
    ...BY_NAME,
    mime_type: dist/* optional */.lqM(dist/* string */.YjP(), 'application/zip'),
    expires_at: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* isoTimestamp */.yhX())),
});
const FINALIZE = dist/* object */.Ikc({ ...BY_NAME, size: dist/* optional */.lqM(dist/* string */.YjP(), '0'), hash: optionalText });
const LIST = dist/* object */.Ikc({ ...IN_RUN, name_filter: optionalText, id_filter: optionalText });
/** GitHub's results service, as `@actions/artifact` calls it. */
function createTwirpRoutes(store) {
    const createRpcRoute = (name, schema, answer) => ({
        method: 'POST',
        path: `/twirp/github.actions.results.api.v1.ArtifactService/${name}`,
        handle: async (call) => {
            const jobId = store.readJobId(readBearerToken(call));
            const body = validate(schema, await readJson(call.message));
            if (body.workflow_run_backend_id !== store.runId)
                throw new HttpProblem(403, 'another run');
            return replyWithJson(answer(body, call, jobId));
        },
        refuse: ({ status, message: msg }) => replyWithJson({ code: ERROR_CODES[status] ?? 'invalid_argument', msg }, status),
    });
    return [
        createRpcRoute('CreateArtifact', CREATE, ({ name, mime_type: mimeType, expires_at }, call, jobId) => {
            // Nothing else on the wire tells a raw zip from an archive that the toolkit made.
            const archived = mimeType === 'application/zip' && !/\.zip$/i.test(name);
            const expiresAt = expires_at === undefined ? undefined : new Date(expires_at);
            const artifact = store.create({ name, jobId, mimeType, archived, expiresAt });
            return { ok: true, signed_upload_url: buildBlobUrl(call, artifact) };
        }),
        createRpcRoute('FinalizeArtifact', FINALIZE, (body) => {
            const artifact = findNamed(store.listExisting(), body);
            const hashFits = body.hash === undefined || body.hash === artifact_store_digestOf(artifact);
            if (Number(body.size) !== artifact.content.length || !hashFits) {
                throw new HttpProblem(400, 'the size or the hash is not that of the upload');
            }
            artifact.finalized = true;
            return { ok: true, artifact_id: String(artifact.id) };
        }),
        createRpcRoute('ListArtifacts', LIST, ({ name_filter, id_filter }) => ({
            artifacts: store
                .listAvailable()
                .filter(({ name }) => name_filter === undefined || name === name_filter)
                .filter(({ id }) => id_filter === undefined || String(id) === id_filter)
                .map((artifact) => ({
                workflow_run_backend_id: store.runId,
                workflow_job_run_backend_id: artifact.jobId,
                database_id: String(artifact.id),
                name: artifact.name,
                size: String(artifact.content.length),
                created_at: artifact.createdAt,
                digest: artifact_store_digestOf(artifact),
            })),
        })),
        createRpcRoute('GetSignedArtifactURL', dist/* object */.Ikc(BY_NAME), (body, call) => ({
            signed_url: buildBlobUrl(call, findNamed(store.listAvailable(), body)),
        })),
        createRpcRoute('DeleteArtifact', dist/* object */.Ikc(BY_NAME), (body) => {
            const artifact = findNamed(store.listExisting(), body);
            artifact.deleted = true;
            return { ok: true, artifact_id: String(artifact.id) };
        }),
    ];
}
function findNamed(candidates, wanted) {
    const artifact = candidates.find(({ name, jobId }) => name === wanted.name && jobId === wanted.workflow_job_run_backend_id);
    if (!artifact)
        throw new HttpProblem(404, 'artifact not found');
    return artifact;
}
function artifact_store_digestOf({ content }) {
    return `sha256:${(0,external_node_crypto_.createHash)('sha256').update(content).digest('hex')}`;
}
// On a loopback host, Azure's client wants an account and a container before the blob's name.
const CONTAINER = '/blobs/artifacts';
function buildBlobUrl({ url }, { id, signature }) {
    return `${url.origin}${CONTAINER}/${id}?sig=${signature}`;
}
/** Returns the part of Azure's block blob protocol that `@actions/artifact` uses. */
function createBlobRoutes(store) {
    const find = (candidates, call) => {
        const artifact = candidates.find(({ id }) => String(id) === call.segment('id'));
        if (!artifact)
            throw new HttpProblem(404, 'The blob does not exist.');
        if (call.url.searchParams.get('sig') === artifact.signature)
            return artifact;
        throw new HttpProblem(403, 'The signature in the address is not valid.');
    };
    const put = async (call) => {
        const artifact = find(store.listExisting(), call);
        const body = await readBody(call.message);
        if (artifact.finalized)
            throw new HttpProblem(409, 'The artifact is finalized.');
        const query = call.url.searchParams;
        if (query.get('comp') === 'block') {
            checkSize([...artifact.blocks.values(), body].reduce((sum, { length }) => sum + length, 0));
            artifact.blocks.set(query.get('blockid') ?? '', body);
        }
        else {
            artifact.content = query.get('comp') === 'blocklist' ? join(artifact.blocks, body) : body;
            artifact.blocks.clear();
        }
        return { status: 201 };
    };
    const get = (call) => {
        const artifact = find(store.listAvailable(), call);
        return download(getFileName(artifact), artifact.content, artifact.mimeType);
    };
    return [
        { method: 'PUT', path: `${CONTAINER}/:id`, handle: put },
        { method: 'GET', path: `${CONTAINER}/:id`, handle: get },
    ];
}
function join(blocks, blockList) {
    const named = blockList.toString().matchAll(/<(?:Latest|Uncommitted)>([^<]*)</g);
    return Buffer.concat(Array.from(named, ([, id = '']) => {
        const block = blocks.get(id);
        if (!block)
            throw new HttpProblem(400, 'The block list names a block that was not uploaded.');
        return block;
    }));
}

;// CONCATENATED MODULE: ./build/sandbox/routes/requests.js






const NO_FIELDS = dist/* strictObject */.rej({});
const DENIAL = dist/* strictObject */.rej({ denyReason: allowNull(longText) });
/** Returns the routes that read or decide one signing request. */
function createRequestRoutes(organization, workflow) {
    const find = (call) => {
        const id = call.segment('id');
        if (/^[0-]+$/.test(id))
            throw new HttpProblem(400, 'The signing request id is an empty GUID.');
        return workflow.find(id);
    };
    const read = (path, answer) => createApiRoute(organization, `GET SigningRequests/:id${path}`, (call) => answer(find(call), call));
    const decide = (path, schema, act) => createApiRoute(organization, `POST SigningRequests/:id${path}`, async (call) => {
        act(find(call), validate(schema, await readJson(call.message)).denyReason);
        return { status: 204 };
    });
    return [
        read('', (request, call) => replyWithJson(requestModel(call, request))),
        read('/Status', (request) => replyWithJson(toStatusModel(request))),
        read('/SignedArtifact', replyWithSignedArtifact),
        read('/UnsignedArtifact', ({ submission, unsigned }) => {
            if (!unsigned)
                throw new HttpProblem(404, 'The signing request has no artifact.');
            return download(submission.fileName, unsigned);
        }),
        read('/BuildSettingsFile', ({ submission }) => {
            const file = submission.origin?.buildSettingsFile;
            if (!file)
                throw new HttpProblem(404, 'The signing request has no build settings file.');
            return download(file.name, Buffer.from(file.text));
        }),
        read('/X509Certificate', ({ policy }) => replyWithCertificate(policy.key)),
        read('/GpgPublicKey', ({ policy }) => replyWithGpgKey(policy.key)),
        decide('/Approve', NO_FIELDS, (request) => workflow.approve(request)),
        decide('/Deny', DENIAL, (request, reason) => workflow.deny(request, reason)),
        decide('/Cancel', NO_FIELDS, (request) => workflow.cancel(request)),
    ];
}
/**
 * Returns the page at `buildWebLink`: as on the service, the only place that says why a request
 * failed.
 */
function createWebPageRoute(organization, workflow) {
    return {
        method: 'GET',
        path: `/Web/${organization.id}/SigningRequests/:id`,
        handle: (call) => {
            const request = workflow.find(call.segment('id'));
            const lines = [
                `Signing request ${request.id} in the signstep sandbox`,
                `Artifact: ${request.submission.fileName}`,
                `Policy: ${organization.project.slug}/${request.policy.slug}`,
                `Status: ${getStatus(request)} (${request.workflowStatus})`,
            ];
            if (request.failureReason)
                lines.push(`Reason: ${request.failureReason}`);
            return replyWithText(`${lines.join('\n')}\n`);
        },
    };
}
function requestLink(call, request) {
    return `${call.base}/SigningRequests/${request.id}`;
}
function buildWebLink(call, request) {
    return `${call.url.origin}/Web/${call.segment('organization')}/SigningRequests/${request.id}`;
}
function toStatusModel(request) {
    return {
        signingRequestId: request.id,
        status: getStatus(request),
        workflowStatus: request.workflowStatus,
        isFinalStatus: isFinal(request),
    };
}
function requestModel(call, request) {
    const { description, parameters, origin } = request.submission;
    const link = requestLink(call, request);
    return {
        ...toStatusModel(request),
        ...toSharedMembers(request),
        description,
        parameters,
        origin: origin && toOriginModel(origin, link),
        unsignedArtifactLink: `${link}/UnsignedArtifact`,
        signedArtifactLink: `${link}/SignedArtifact`,
        webLink: buildWebLink(call, request),
    };
}
function listItemModel(organization, call, request) {
    return {
        signingRequestId: request.id,
        status: getStatus(request),
        ...toSharedMembers(request),
        ...toReference('certificate', request.policy.key),
        submittedAt: request.submittedAt,
        submittedById: organization.user.id,
        submittedByName: organization.user.name,
        signingRequestDetailsLink: requestLink(call, request),
    };
}
function replyWithSignedArtifact(request) {
    if (request.signed)
        return download(request.submission.fileName, request.signed);
    if (isFinal(request))
        throw new HttpProblem(404, 'The signing request has no signed artifact.');
    throw new HttpProblem(400, 'The signing request is still being processed.');
}
function toSharedMembers(request) {
    return {
        ...toReference('project', request.project),
        ...toReference('artifactConfiguration', request.configuration),
        ...toReference('signingPolicy', request.policy),
        cancellationTimeoutInSeconds: request.submission.cancellationTimeoutInSeconds,
        cancellationReason: request.cancellationReason,
    };
}
function toReference(kind, { id, slug }) {
    return { [`${kind}Id`]: id, [`${kind}Slug`]: slug, [`${kind}Name`]: slug };
}
function toOriginModel(origin, link) {
    return {
        repositoryData: {
            sourceControlManagementType: origin.sourceControl,
            url: origin.repositoryUrl,
            branchName: origin.branch,
            commitId: origin.commit,
            isPublicRepository: origin.isPublicRepository,
            webUrl: origin.webUrl,
            commitWebUrl: origin.commitWebUrl,
        },
        buildData: {
            url: origin.buildUrl,
            buildSettingsFile: origin.buildSettingsFile && {
                fileName: origin.buildSettingsFile.name,
                downloadLink: `${link}/BuildSettingsFile`,
            },
        },
    };
}
// Small, so that a client which ignores paging is soon found out.
const PAGE_SIZE = 10;
const requests_time = dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^\d{4}-\d\d-\d\d/), dist/* transform */.pdi(Date.parse), dist/* finite */.E2x()));
/** The position, in the whole list, of the page's first item. */
const cursor = dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* digits */.vmo(), dist/* transform */.pdi(Number)));
const REQUEST_FILTER = dist/* strictObject */.rej({
    projectSlug: dist/* optional */.lqM(slug),
    signingPolicySlug: dist/* optional */.lqM(slug),
    artifactConfigurationSlug: dist/* optional */.lqM(slug),
    certificateSlug: dist/* optional */.lqM(slug),
    signingRequestStatus: dist/* array */.YOg(dist/* picklist */.KIO(STATUSES)),
    submittedAfter: requests_time,
    submittedBefore: requests_time,
    cursor,
});
const EVENT_FILTER = dist/* strictObject */.rej({ startTime: requests_time, cursor });
function listRoutes(organization, workflow) {
    const listRequests = (call) => {
        const query = call.url.searchParams;
        const filter = validate(REQUEST_FILTER, {
            ...Object.fromEntries(query),
            signingRequestStatus: query.getAll('signingRequestStatus'),
        });
        const { signingRequestStatus: statuses, submittedAfter = 0, submittedBefore } = filter;
        const all = workflow.listAll();
        const isWanted = (request) => requests_fits(request.project, filter.projectSlug) &&
            requests_fits(request.policy, filter.signingPolicySlug) &&
            requests_fits(request.configuration, filter.artifactConfigurationSlug) &&
            requests_fits(request.policy.key, filter.certificateSlug) &&
            (statuses.length === 0 || statuses.includes(getStatus(request))) &&
            request.submittedAt.getTime() >= submittedAfter &&
            request.submittedAt.getTime() < (submittedBefore ?? Infinity);
        const newestFirst = all.slice(0, (filter.cursor ?? all.length) + 1).reverse();
        const { items, nextLink } = paginate(call.url, all, newestFirst.filter(isWanted));
        const signingRequests = items.map((request) => listItemModel(organization, call, request));
        return replyWithJson({ signingRequests, pagination: { nextLink } });
    };
    const listEvents = ({ url }) => {
        const filter = validate(EVENT_FILTER, Object.fromEntries(url.searchParams));
        const { history } = workflow;
        const wanted = history
            .slice(filter.cursor)
            .filter((change) => change.time.getTime() >= (filter.startTime ?? 0));
        const { items, ...pagination } = paginate(url, history, wanted);
        const auditLogEvents = items.map((change) => toEventModel(organization, change));
        return replyWithJson({ auditLogEvents, pagination });
    };
    return [
        createApiRoute(organization, 'GET SigningRequests', listRequests),
        // Only requests change in the sandbox, so both logs hold the same events.
        createApiRoute(organization, 'GET AuditLog/Events', listEvents, { version: 'v1-pre' }),
        createApiRoute(organization, 'GET AuditLog/SigningRequestEvents', listEvents, {
            version: 'v1-pre',
        }),
    ];
}
function requests_fits(entity, wanted) {
    return wanted === undefined || isSameName(entity.slug, wanted);
}
function paginate(url, all, wanted) {
    const next = wanted[PAGE_SIZE];
    if (next === undefined)
        return { items: wanted };
    const nextCursor = String(all.indexOf(next));
    const link = new URL(url);
    link.searchParams.set('cursor', nextCursor);
    return { items: wanted.slice(0, PAGE_SIZE), nextCursor, nextLink: link.href };
}
function toEventModel(organization, { request, state, time }) {
    return {
        metadata: {
            actor: { type: 'System', id: null },
            eventName: `SigningRequest${state}`,
            eventVersion: 1,
            organizationId: organization.id,
            entityId: request.id,
            timestamp: time,
        },
        entityMetadata: {
            projectSlug: organization.project.slug,
            signingPolicySlug: request.policy.slug,
        },
        data: { workflowStatus: state, fileName: request.submission.fileName },
    };
}

;// CONCATENATED MODULE: ./build/sandbox/routes/connector.js







const CONNECTOR_PATH = '/GitHubActions/GitHubCom';
// Long enough to catch a client that deletes the artifact as soon as its submit is answered.
const RETRIEVAL_DELAY_MS = 200;
const id = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* digits */.vmo());
const PARAMETER = dist/* strictObject */.rej({
    name: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(PARAMETER_NAME)),
    value: dist/* string */.YjP(),
});
const SUBMIT = dist/* strictObject */.rej({
    artifactId: id,
    gitHubWorkflowRunId: id,
    gitHubRepository: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^[^/\s]+\/[^/\s]+$/)),
    gitHubToken: filledText,
    signPathProjectSlug: slug,
    signPathSigningPolicySlug: slug,
    signPathArtifactConfigurationSlug: allowNull(slug),
    parameters: dist/* nullish */.cl6(dist/* pipe */.FsL(dist/* array */.YOg(PARAMETER), dist/* maxLength */.Ru6(MAX_PARAMETERS)), []),
});
function createConnectorRoutes(organization, workflow, store) {
    const route = (method, path, handle) => ({
        method,
        path: `${CONNECTOR_PATH}/:organization/SigningRequests${path}`,
        handle: (call) => {
            checkAccess(organization, call);
            return handle(call);
        },
        refuse: replyWithRefusal,
    });
    const submit = async (call) => {
        const body = validate(SUBMIT, await readJson(call.message));
        const origin = buildOrigin(body.gitHubRepository, body.gitHubWorkflowRunId, organization.options.github);
        const artifact = store.listAvailable().find((stored) => String(stored.id) === body.artifactId);
        if (!artifact)
            throw new HttpProblem(400, NO_GITHUB_ACCESS);
        const submission = {
            via: 'connector',
            projectSlug: body.signPathProjectSlug,
            signingPolicySlug: body.signPathSigningPolicySlug,
            artifactConfigurationSlug: body.signPathArtifactConfigurationSlug,
            parameters: Object.fromEntries(body.parameters.map(({ name, value }) => [name, value])),
            fromTrustedBuildSystem: true,
            origin,
            fileName: getFileName(artifact),
            size: artifact.content.length,
        };
        const request = hideCause(() => workflow.create(submission, 'RetrievingArtifact'));
        const fetchFromStore = () => {
            if (artifact.deleted)
                throw new Error('The workflow artifact was deleted before it was read.');
            return artifact.content;
        };
        void workflow.retrieve(request, fetchFromStore, RETRIEVAL_DELAY_MS);
        return replyWithJson({
            signingRequestId: request.id,
            signingRequestUrl: buildWebLink(call, request),
            logs: [{ level: 'Information', message: `Submitted the artifact ${artifact.name}.` }],
        });
    };
    return [
        route('POST', '', submit),
        route('GET', '/:id/Status', (call) => {
            const request = hideCause(() => workflow.find(call.segment('id')));
            return replyWithJson({
                status: getStatus(request),
                isFinalStatus: isFinal(request),
                webLink: buildWebLink(call, request),
                hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval: Boolean(request.unsigned),
            });
        }),
        route('GET', '/:id/SignedArtifact', (call) => hideCause(() => replyWithSignedArtifact(workflow.find(call.segment('id'))))),
    ];
}
function checkAccess(organization, call) {
    if (call.url.searchParams.get('api-version') !== '1.0') {
        throw new HttpProblem(400, 'The query must hold api-version=1.0.');
    }
    if (readBearerToken(call) !== organization.apiToken)
        throw new HttpProblem(401, 'Could not authorize against SignPath API');
    if (!isSameName(call.segment('organization'), organization.id)) {
        throw new HttpProblem(403, 'Trusted build system is not allowed to log into the organization');
    }
}
function buildOrigin(repository, runId, github = {}) {
    const isKnownRun = isSameName(github.repository ?? repository, repository) &&
        String(github.runId ?? runId) === runId;
    if (!isKnownRun)
        throw new HttpProblem(400, NO_GITHUB_ACCESS);
    const repositoryUrl = `${github.serverUrl ?? 'https://github.com'}/${repository}`;
    return {
        sourceControl: 'git',
        repositoryUrl,
        branch: github.branch ?? 'main',
        commit: github.commit ?? '0'.repeat(40),
        buildUrl: `${repositoryUrl}/actions/runs/${runId}`,
    };
}
const NO_GITHUB_ACCESS = 'User has no access to the requested GitHub resource';
/** Like the hosted connector, passes on only the kind of the REST API's refusal. */
function hideCause(callApi) {
    try {
        return callApi();
    }
    catch (error) {
        if (!(error instanceof HttpProblem))
            throw error;
        const isUnknownSlug = Object.keys(error.errors ?? {}).some((field) => /^\w+Slug$/.test(field));
        if (error.status === 404 || isUnknownSlug)
            throw new HttpProblem(404, 'No matching entity was found');
        throw new HttpProblem(400, 'Invalid request to SignPath API.');
    }
}
function replyWithRefusal(error) {
    if (!error.errors)
        return replyWithJson({ error: error.message, logs: [] }, error.status);
    const errors = Object.entries(error.errors).map(([field, messages]) => ({
        error: `${field}: ${messages.join(' ')}`,
        howToFix: `Correct ${field} in the request.`,
    }));
    return replyWithJson({ validationResult: { errors }, logs: [] }, error.status);
}

// EXTERNAL MODULE: ./node_modules/@noble/curves/nist.js + 9 modules
var nist = __webpack_require__(41462);
;// CONCATENATED MODULE: ./build/sandbox/routes/sign-hash.js









const shortText = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* maxLength */.Ru6(100));
const word = dist/* pipe */.FsL(shortText, dist/* nonEmpty */.hq());
const SOURCE_PROCESS = dist/* strictObject */.rej({
    commandLine: dist/* nullish */.cl6(longText),
    user: dist/* nullish */.cl6(shortText),
    operatingSystem: dist/* optional */.lqM(dist/* strictObject */.rej({ type: word, version: word, architecture: word })),
});
const HASH_DATA = dist/* strictObject */.rej({
    hash: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* base64 */.K39()),
    signatureAlgorithm: dist/* picklist */.KIO(['Rsa', 'Ecdsa']),
    rsaOptions: dist/* optional */.lqM(dist/* strictObject */.rej({
        paddingMode: dist/* picklist */.KIO(['Pkcs1', 'Pss']),
        hashAlgorithmName: dist/* optional */.lqM(dist/* picklist */.KIO(['Sha1', 'Sha256', 'Sha384', 'Sha512'])),
        hashAlgorithmOid: dist/* nullish */.cl6(dist/* picklist */.KIO(Object.values(DIGESTS).map(({ oid }) => oid))),
    })),
    ecdsaOptions: dist/* optional */.lqM(dist/* strictObject */.rej({ signatureFormat: dist/* picklist */.KIO(['Ieee', 'Asn1']) })),
    metadata: dist/* optional */.lqM(dist/* strictObject */.rej({ sourceProcess: dist/* optional */.lqM(SOURCE_PROCESS) })),
});
const BODY = dist/* strictObject */.rej({
    projectSlug: slug,
    signingPolicySlug: slug,
    artifactConfigurationSlug: allowNull(slug),
    description: allowNull(longText),
    hashSigningData: HASH_DATA,
});
function signHashRoute(organization, workflow) {
    const handle = async (call) => {
        const { hashSigningData, ...body } = validate(BODY, await readJson(call.message));
        const { key } = findTarget(organization, body).policy;
        if (organization.options.approval !== undefined) {
            throw createFieldProblem('signingPolicySlug', 'Hash signing does not support manual approval.');
        }
        const signature = signHash(key, hashSigningData).toString('base64');
        const result = {
            hashSigningData: { hash: hashSigningData.hash },
            hashSigningResult: { signature },
        };
        const artifact = Buffer.from(JSON.stringify(hashSigningData));
        const request = workflow.create({
            ...body,
            via: 'api',
            fromTrustedBuildSystem: call.fromTrustedBuildSystem,
            fileName: 'HashSigningData.json',
            size: artifact.length,
        });
        workflow.store(request, artifact);
        const content = Buffer.from(JSON.stringify(result));
        await workflow.process(request, () => ({ content, signatures: 1 }));
        if (!request.signed)
            throw new HttpProblem(400, request.failureReason ?? 'Nothing was signed.');
        const links = { signingRequestId: request.id, webLink: buildWebLink(call, request) };
        return replyWithJson({ ...links, ...result }, 201, { Location: requestLink(call, request) });
    };
    return createApiRoute(organization, 'POST SigningRequests/SignHash', handle, {
        createsRequest: true,
    });
}
function signHash(key, data) {
    const { signatureAlgorithm, rsaOptions, ecdsaOptions } = data;
    const hash = Buffer.from(data.hash, 'base64');
    if (signatureAlgorithm !== key.type) {
        throw createFieldProblem('hashSigningData.signatureAlgorithm', `The policy's key is ${key.type}.`);
    }
    if (key.type === 'Ecdsa' && ecdsaOptions && !rsaOptions) {
        requireLength(hash, Object.values(DIGESTS));
        return signHashWithEcdsa(key, hash, ecdsaOptions.signatureFormat);
    }
    if (key.type === 'Rsa' && rsaOptions && !ecdsaOptions) {
        const { hashAlgorithmName, hashAlgorithmOid, paddingMode } = rsaOptions;
        const digest = Object.values(DIGESTS).find(({ name, oid }) => name === hashAlgorithmName?.toLowerCase() || oid === hashAlgorithmOid);
        if (!digest || (hashAlgorithmName && hashAlgorithmOid)) {
            const message = 'Send either hashAlgorithmName or hashAlgorithmOid.';
            throw createFieldProblem('hashSigningData.rsaOptions', message);
        }
        requireLength(hash, [digest]);
        return signHashWithRsa(key, hash, digest, paddingMode);
    }
    const field = `${key.type.toLowerCase()}Options`;
    throw createFieldProblem(`hashSigningData.${field}`, `This key takes ${field}, and no other options.`);
}
function requireLength(hash, digests) {
    const lengths = digests.map(({ length }) => length);
    if (lengths.includes(hash.length))
        return;
    const message = `The hash has ${hash.length} bytes, not ${lengths.join(' or ')}.`;
    throw createFieldProblem('hashSigningData.hash', message);
}
// Node signs only data that it hashes itself, so the padding is here. It is fit for throwaway keys.
const RSA_BYTES = 256;
function signHashWithRsa({ privateKey: key }, hash, digest, padding) {
    return padding === 'Pkcs1'
        ? (0,external_node_crypto_.privateEncrypt)({ key, padding: external_node_crypto_.constants.RSA_PKCS1_PADDING }, digestInfo(digest, hash))
        : (0,external_node_crypto_.privateEncrypt)({ key, padding: external_node_crypto_.constants.RSA_NO_PADDING }, encodePss(digest, hash));
}
/** EMSA-PSS (RFC 8017, 9.1.1), with a salt as long as the hash. */
function encodePss(digest, hash) {
    const salt = (0,external_node_crypto_.randomBytes)(digest.length);
    const seed = hashOf(digest, Buffer.alloc(8), hash, salt);
    const length = RSA_BYTES - digest.length - 1;
    const block = Buffer.concat([Buffer.alloc(length - salt.length - 1), Buffer.of(1), salt]);
    const mask = Buffer.concat(Array.from({ length: Math.ceil(length / digest.length) }, (_, counter) => hashOf(digest, seed, toBytes(BigInt(counter), 4))));
    const masked = block.map((byte, at) => (byte ^ mask.readUInt8(at)) & (at === 0 ? 0x7f : 0xff));
    return Buffer.concat([masked, seed, Buffer.of(0xbc)]);
}
function signHashWithEcdsa(key, hash, format) {
    const { d = '' } = key.privateKey.export({ format: 'jwk' });
    const options = { prehash: false, format: format === 'Asn1' ? 'der' : 'compact' };
    return Buffer.from(nist.p256.sign(hash, Buffer.from(d, 'base64url'), options));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./build/sandbox/signer/cms.js


const DATA = oid('1.2.840.113549.1.7.1');
const SIGNED_DATA = oid('1.2.840.113549.1.7.2');
const CONTENT_TYPE = oid('1.2.840.113549.1.9.3');
const MESSAGE_DIGEST = oid('1.2.840.113549.1.9.4');
const SIGNING_TIME = oid('1.2.840.113549.1.9.5');
const TIMESTAMP_INFO = oid('1.2.840.113549.1.9.16.1.4');
const TIMESTAMP_TOKEN = oid('1.2.840.113549.1.9.16.2.14');
const SIGNING_CERTIFICATE_V2 = oid('1.2.840.113549.1.9.16.2.47');
const RSA = oid('1.2.840.113549.1.1.1');
const MGF1 = oid('1.2.840.113549.1.1.8');
const RSA_PSS = oid('1.2.840.113549.1.1.10');
function createDetachedSignature(key, content, scheme = { digest: DIGESTS.sha256 }) {
    return createSignedData(key, scheme, {
        type: DATA,
        hashed: content,
        attributes: [encodeSigningTime()],
    });
}
function encodeAttribute(type, value) {
    return sequence(type, set(value));
}
function encodeSigningTime() {
    return encodeAttribute(SIGNING_TIME, time(new Date()));
}
/** Binds a signature to its certificate (RFC 5035). */
function encodeSigningCertificate({ certificate, issuer, serial }) {
    const hash = octets(hashOf(DIGESTS.sha256, certificate.raw));
    const id = sequence(hash, sequence(sequence(context(4, issuer)), serial));
    return encodeAttribute(SIGNING_CERTIFICATE_V2, sequence(sequence(id)));
}
/** Returns a CMS signature, with a timestamp if the key has an authority. */
async function createSignedData(key, scheme, message) {
    const { type, hashed, embedded, timestampType = TIMESTAMP_TOKEN } = message;
    const attributes = [
        encodeAttribute(CONTENT_TYPE, type),
        encodeAttribute(MESSAGE_DIGEST, octets(hashOf(scheme.digest, hashed))),
        ...message.attributes,
    ].sort((one, other) => one.compare(other));
    const signature = await signData(key, set(...attributes), scheme);
    const algorithm = digestAlgorithm(scheme.digest);
    const signerInfo = [
        integer(1),
        sequence(key.issuer, key.serial),
        algorithm,
        context(0, ...attributes),
        encodeSignatureAlgorithm(key, scheme),
        octets(signature),
    ];
    if (key.timestampAuthority) {
        const token = await createTimestampToken(key.timestampAuthority, signature);
        signerInfo.push(context(1, encodeAttribute(timestampType, token)));
    }
    const body = sequence(
    // Authenticode follows PKCS #7, whose version is 1 for any type of content.
    integer(type === TIMESTAMP_INFO ? 3 : 1), set(algorithm), embedded ? sequence(type, context(0, embedded)) : sequence(type), context(0, key.certificate.raw), set(sequence(...signerInfo)));
    return sequence(SIGNED_DATA, context(0, body));
}
function createTimestampToken(authority, signature) {
    const info = encodeTstInfo(signature);
    const message = {
        type: TIMESTAMP_INFO,
        hashed: info,
        embedded: octets(info),
        attributes: [encodeSigningTime(), encodeSigningCertificate(authority)],
    };
    return createSignedData(authority, { digest: DIGESTS.sha256 }, message);
}
function encodeSignatureAlgorithm(key, { digest, pss }) {
    if (key.type === 'Ecdsa')
        return sequence(oid(digest.ecdsaOid));
    if (!pss)
        return sequence(RSA, NULL);
    const hash = digestAlgorithm(digest);
    const mask = sequence(MGF1, hash);
    const salt = integer(digest.length);
    return sequence(RSA_PSS, sequence(context(0, hash), context(1, mask), context(2, salt)));
}
const ANY_POLICY = oid('2.5.29.32.0');
/** Returns the statement that `signature` exists now: the TSTInfo of RFC 3161. */
function encodeTstInfo(signature) {
    const imprint = digestInfo(DIGESTS.sha256, hashOf(DIGESTS.sha256, signature));
    return sequence(integer(1), ANY_POLICY, imprint, generateSerial(), generalizedTime(new Date()));
}

;// CONCATENATED MODULE: ./build/sandbox/signer/job.js
/** A limit of the sandbox itself: neither the artifact nor its configuration is at fault. */
class UnsupportedError extends Error {
    /** `action` completes the sentence "The sandbox cannot ...". */
    constructor(action, advice = 'This is a limit of the sandbox, not of the service.') {
        super(`The sandbox cannot ${action}. ${advice}`);
    }
}
function isUnsupported(error) {
    if (error instanceof UnsupportedError)
        return true;
    return error instanceof Error && isUnsupported(error.cause);
}

;// CONCATENATED MODULE: ./build/sandbox/signer/authenticode.js
// The Authenticode signature, and the place that each kind of file has for it.





const SPC_INDIRECT_DATA = oid('1.3.6.1.4.1.311.2.1.4');
const SPC_STATEMENT_TYPE = oid('1.3.6.1.4.1.311.2.1.11');
const SPC_OPUS_INFO = oid('1.3.6.1.4.1.311.2.1.12');
const SPC_INDIVIDUAL_SIGNING = oid('1.3.6.1.4.1.311.2.1.21');
const SPC_SIP_INFO = oid('1.3.6.1.4.1.311.2.1.30');
const NESTED_SIGNATURE = oid('1.3.6.1.4.1.311.2.4.1');
const RFC_3161_TIMESTAMP = oid('1.3.6.1.4.1.311.3.3.1');
const UNSIGNED_ATTRIBUTES_TAG = 0xa1;
const OBSOLETE_LINK = context(2, encodeUnicodeString('<<<Obsolete>>>'));
/** Returns the subject of a file that Windows checks through the component with this GUID. */
function encodeSipInfo(version, guid) {
    const reserved = [0, 0, 0, 0, 0].map(integer);
    return sequence(SPC_SIP_INFO, sequence(integer(version), octets(Buffer.from(guid, 'hex')), ...reserved));
}
/** `subject` says what kind of file is signed. `existing` is the signature that the file has. */
async function createAuthenticodeSignature(signer, subject, hash, existing) {
    const { key, digest } = signer;
    const members = Buffer.concat([subject, digestInfo(digest, hash)]);
    const signature = await createSignedData(key, signer, {
        type: SPC_INDIRECT_DATA,
        // Authenticode hashes the content without its SEQUENCE header.
        hashed: members,
        embedded: sequence(members),
        attributes: [
            encodeAttribute(SPC_OPUS_INFO, encodeOpusInfo(signer)),
            encodeAttribute(SPC_STATEMENT_TYPE, sequence(SPC_INDIVIDUAL_SIGNING)),
        ],
        timestampType: RFC_3161_TIMESTAMP,
    });
    return signer.append && existing?.length ? nestSignature(existing, signature) : signature;
}
function encodeOpusInfo({ description, descriptionUrl }) {
    const members = [];
    if (description)
        members.push(context(0, encodeUnicodeString(description)));
    if (descriptionUrl)
        members.push(context(1, tagged(0x80, Buffer.from(descriptionUrl))));
    return sequence(...members);
}
function encodeUnicodeString(text) {
    return tagged(0x80, Buffer.from(text, 'utf16le').swap16());
}
/** Adds `inner` to the unsigned attributes of the signer of `outer`. */
function nestSignature(outer, inner) {
    // The signer is the last member at each level: content, SignedData, SignerInfos, SignerInfo.
    const rebuild = (node, depth) => {
        const members = splitMembers(node);
        if (depth === 0)
            return sequence(...withNested(members, inner));
        const last = members.pop();
        if (!last)
            throw new Error('Its old signature is damaged.');
        return tagged(node.readUInt8(), ...members, rebuild(last, depth - 1));
    };
    return rebuild(outer, 4);
}
function withNested(signerInfo, inner) {
    const unsigned = signerInfo.find((member) => member[0] === UNSIGNED_ATTRIBUTES_TAG);
    const attributes = [];
    const nested = [inner];
    for (const existing of unsigned ? splitMembers(unsigned) : []) {
        const [type, values] = splitMembers(existing);
        if (values && type?.equals(NESTED_SIGNATURE))
            nested.push(...splitMembers(values));
        else
            attributes.push(existing);
    }
    attributes.push(sequence(NESTED_SIGNATURE, set(...nested)));
    return [...signerInfo.filter((member) => member !== unsigned), context(1, ...attributes)];
}
// Programs and libraries.
const PE_SIGNATURE = 0x4550;
/** Where the data directories start in the optional header, by its magic number. */
const DIRECTORIES_AT = { 0x10b: 96, 0x20b: 112 };
const CERTIFICATE_DIRECTORY = 4;
const TABLE_HEADER_BYTES = 8;
const REVISION_2 = 0x0200;
const PKCS_SIGNED_DATA = 2;
const PE_IMAGE_DATA = sequence(oid('1.3.6.1.4.1.311.2.1.15'), sequence(bits(Buffer.alloc(0)), context(0, OBSOLETE_LINK)));
function isPe(content) {
    return readLayout(content) !== undefined;
}
async function signPe(signer, content) {
    const layout = readLayout(content);
    if (!layout)
        throw new Error('It is not a PE file.');
    const { checksumAt, directoryAt } = layout;
    const image = stripSignature(content, directoryAt);
    const padding = Buffer.alloc(-image.length & 7);
    const hash = hashOf(signer.digest, image.subarray(0, checksumAt), image.subarray(checksumAt + 4, directoryAt), image.subarray(directoryAt + 8), padding);
    const existing = content.subarray(image.length + TABLE_HEADER_BYTES);
    const signature = await createAuthenticodeSignature(signer, PE_IMAGE_DATA, hash, existing);
    const table = Buffer.concat([Buffer.alloc(TABLE_HEADER_BYTES), padToEight(signature)]);
    table.writeUInt32LE(table.length, 0);
    table.writeUInt16LE(REVISION_2, 4);
    table.writeUInt16LE(PKCS_SIGNED_DATA, 6);
    const signed = Buffer.concat([image, padding, table]);
    signed.writeUInt32LE(signed.length - table.length, directoryAt);
    signed.writeUInt32LE(table.length, directoryAt + 4);
    signed.writeUInt32LE(0, checksumAt);
    signed.writeUInt32LE(computeChecksum(signed), checksumAt);
    return signed;
}
function readLayout(content) {
    if (content.length < 64 || content.toString('latin1', 0, 2) !== 'MZ')
        return undefined;
    const header = content.readUInt32LE(0x3c);
    const optional = header + 24;
    if (optional + 2 > content.length || content.readUInt32LE(header) !== PE_SIGNATURE)
        return undefined;
    const directories = DIRECTORIES_AT[content.readUInt16LE(optional)];
    if (directories === undefined)
        return undefined;
    const directoryAt = optional + directories + CERTIFICATE_DIRECTORY * 8;
    const hasDirectory = directoryAt + 8 <= content.length &&
        content.readUInt32LE(optional + directories - 4) > CERTIFICATE_DIRECTORY;
    return hasDirectory ? { checksumAt: optional + 64, directoryAt } : undefined;
}
function stripSignature(content, directoryAt) {
    const start = content.readUInt32LE(directoryAt);
    const size = content.readUInt32LE(directoryAt + 4);
    if (size === 0)
        return content;
    if (start < directoryAt + 8 || start + size !== content.length) {
        throw new Error('Its old signature is not at its end: it was changed after it was signed.');
    }
    return content.subarray(0, start);
}
function computeChecksum(file) {
    const view = new DataView(file.buffer, file.byteOffset, file.length);
    let sum = 0;
    for (let at = 0; at < file.length; at += 2) {
        sum += view.getUint16(at, true);
        sum = (sum & 0xffff) + (sum >>> 16);
    }
    return sum + file.length;
}
// Cabinets.
const CAB_DATA = sequence(oid('1.3.6.1.4.1.311.2.1.25'), OBSOLETE_LINK);
/** Where the header has its fields. Those from `reserveSizes` on exist only with `HAS_RESERVE`. */
const AT = {
    size: 8,
    files: 16,
    folderCount: 26,
    flags: 30,
    volume: 34,
    reserveSizes: 36,
    signatureStart: 44,
    signatureSize: 48,
};
const IS_IN_SET = 0b011;
const HAS_RESERVE = 0b100;
const PLAIN_HEADER_BYTES = 36;
const SIGNED_HEADER_BYTES = 60;
const FOLDER_BYTES = 8;
/** Reserves 20 bytes in the header and none elsewhere, then marks them as a signature's. */
const RESERVE_START = Buffer.from('1400000000001000', 'hex');
function isCab(content) {
    return (content.length >= PLAIN_HEADER_BYTES && content.toString('latin1', 0, 8) === 'MSCF\0\0\0\0');
}
async function signCab(signer, content) {
    const size = content.readUInt32LE(AT.size);
    if (size > content.length)
        throw new Error('It is shorter than its header says.');
    const flags = content.readUInt16LE(AT.flags);
    if (flags & IS_IN_SET)
        throw new UnsupportedError('sign a cabinet that is one of a set');
    const hasReserve = (flags & HAS_RESERVE) !== 0;
    if (hasReserve && content.readUInt32LE(AT.reserveSizes) !== RESERVE_START.readUInt32LE()) {
        throw new UnsupportedError('sign a cabinet that reserves space for other data');
    }
    const oldHeaderBytes = hasReserve ? SIGNED_HEADER_BYTES : PLAIN_HEADER_BYTES;
    const cabinet = withEmptyReserve(content.subarray(0, size), oldHeaderBytes);
    const hash = hashOf(signer.digest, cabinet.subarray(0, 4), cabinet.subarray(AT.size, AT.volume), cabinet.subarray(SIGNED_HEADER_BYTES - 4));
    const existing = hasReserve ? content.subarray(size) : undefined;
    const signature = padToEight(await createAuthenticodeSignature(signer, CAB_DATA, hash, existing));
    cabinet.writeUInt32LE(cabinet.length, AT.signatureStart);
    cabinet.writeUInt32LE(signature.length, AT.signatureSize);
    return Buffer.concat([cabinet, signature]);
}
/** Makes room in the header, and moves every offset that points behind it. */
function withEmptyReserve(content, oldHeaderBytes) {
    const header = Buffer.alloc(SIGNED_HEADER_BYTES);
    content.copy(header, 0, 0, PLAIN_HEADER_BYTES);
    RESERVE_START.copy(header, AT.reserveSizes);
    header.writeUInt16LE(header.readUInt16LE(AT.flags) | HAS_RESERVE, AT.flags);
    const cabinet = Buffer.concat([header, content.subarray(oldHeaderBytes)]);
    const folders = Array.from({ length: header.readUInt16LE(AT.folderCount) }, (_, index) => SIGNED_HEADER_BYTES + index * FOLDER_BYTES);
    for (const at of [AT.size, AT.files, ...folders]) {
        cabinet.writeUInt32LE(cabinet.readUInt32LE(at) + SIGNED_HEADER_BYTES - oldHeaderBytes, at);
    }
    return cabinet;
}
// Installers.
const MSI_SIP = encodeSipInfo(1, 'f1100c0000000000c000000000000046');
const COMPOUND_FILE_MAGIC = 'd0cf11e0a1b11ae1';
/** The root's class in a transform, an installer or merge module, and a patch. */
const INSTALLER_CLASS = /^8[246]100c0000000000c000000000000046$/;
const SIGNATURE = '\x05DigitalSignature';
const METADATA_DIGEST = '\x05MsiDigitalSignatureEx';
/** `cfb` adds a stream of this name to every file that it writes, unless it finds the name. */
const WATERMARK = '\x01Sh33tJ5';
const TYPE = { unused: 0, storage: 1, stream: 2 };
/** Office documents are compound files too, and differ in the class of their root. */
function isMsi(content) {
    if (content.length < 512 || content.toString('hex', 0, 8) !== COMPOUND_FILE_MAGIC)
        return false;
    const sectorBytes = 2 ** content.readUInt16LE(30);
    const rootAt = (content.readUInt32LE(48) + 1) * sectorBytes;
    return INSTALLER_CLASS.test(content.toString('hex', rootAt + 80, rootAt + 96));
}
async function signMsi(signer, content) {
    // Loaded late, since most sandboxes never see an MSI.
    const { default: CFB } = await __webpack_require__.e(/* import() */ 908).then(__webpack_require__.t.bind(__webpack_require__, 20908, 19));
    const [root, ...others] = listNodes(CFB.parse(content));
    if (!root)
        throw new Error('It has no root storage.');
    const oldSignature = [root.path + SIGNATURE, root.path + METADATA_DIGEST];
    const kept = others.filter(({ path }) => !oldSignature.includes(path));
    const hash = hashOf(signer.digest, ...listSignedBytes(root, kept));
    const signature = await createAuthenticodeSignature(signer, MSI_SIP, hash);
    const createNode = (name, type, bytes) => ({
        path: root.path + name,
        entry: {
            name,
            type,
            content: bytes,
            size: bytes.length,
            clsid: '',
            color: 1,
            state: 0,
            start: 0,
        },
    });
    const nodes = [
        root,
        ...kept,
        // Unused, so `cfb` finds the name and then drops the entry.
        createNode(WATERMARK, TYPE.unused, Buffer.alloc(0)),
        createNode(SIGNATURE, TYPE.stream, signature),
    ];
    const container = {
        FullPaths: nodes.map(({ path }) => path),
        FileIndex: nodes.map(({ entry }) => entry),
    };
    return CFB.write(container, { type: 'buffer' });
}
function listNodes({ FullPaths, FileIndex }) {
    const nodes = FileIndex.map((entry, index) => ({ entry, path: FullPaths[index] ?? '' }));
    return nodes.filter(({ entry }) => !hasType(entry, TYPE.unused));
}
function hasType(entry, type) {
    return entry.type === type;
}
/** Returns a storage's children, sorted by the bytes of their names, and then its class. */
function listSignedBytes(storage, nodes) {
    const nameOf = ({ entry }) => Buffer.from(entry.name, 'utf16le');
    const children = nodes
        .filter(({ path, entry }) => path.replace(/\/$/, '') === storage.path + entry.name)
        .sort((one, other) => nameOf(one).compare(nameOf(other)));
    const contents = children.flatMap((child) => {
        if (hasType(child.entry, TYPE.storage))
            return listSignedBytes(child, nodes);
        return child.entry.size > 0 ? [child.entry.content] : [];
    });
    return [...contents, Buffer.from(storage.entry.clsid, 'hex')];
}
// PowerShell scripts.
const BLOCK_START = '\r\n# SIG # Begin signature block\r\n';
const BLOCK_END = '# SIG # End signature block\r\n';
const POWERSHELL_SIP = encodeSipInfo(0x10000, '1fcc3b60594b084eb724d2c6297ef351');
function isPowerShell(path) {
    return /\.ps[md]?1$/i.test(path);
}
/** Returns the script with a signature block in place of any that it had. */
async function signPowerShell(signer, content) {
    const encoding = content[0] === 0xff && content[1] === 0xfe ? 'utf16le' : 'utf8';
    // What Windows hashes for any other encoding depends on the machine's code page.
    if (encoding === 'utf8' && !(0,external_node_buffer_.isUtf8)(content)) {
        throw new UnsupportedError('sign a script in this encoding', 'Save the script as UTF-8 or as little-endian UTF-16.');
    }
    const whole = content.toString(encoding);
    const isSigned = whole.includes(BLOCK_START) && whole.endsWith(BLOCK_END);
    const script = isSigned ? whole.slice(0, whole.lastIndexOf(BLOCK_START)) : whole;
    const hash = hashOf(signer.digest, Buffer.from(script, 'utf16le'));
    const signature = await createAuthenticodeSignature(signer, POWERSHELL_SIP, hash);
    const lines = signature.toString('base64').replace(/.{1,64}/g, '# $&\r\n');
    return Buffer.from(script + BLOCK_START + lines + BLOCK_END, encoding);
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
;// CONCATENATED MODULE: ./build/sandbox/signer/zip.js
// Zips, read and written in memory.




const MADE_ON_DOS = 20;
const MADE_ON_UNIX = (3 << 8) | 20;
const PLAIN_FILE_ATTRIBUTES = 0o100644 * 0x10000;
const FIRST_DOS_DATE = 0x21;
/** An opened zip, whose files can be replaced, added and removed. */
class Archive {
    entries;
    isChanged = false;
    constructor(entries) {
        this.entries = entries;
    }
    static async open(content) {
        const entries = new Map();
        for (const entry of await readZip(content)) {
            if (entries.has(entry.path))
                throw new Error(`The zip holds ${entry.path} twice.`);
            entries.set(entry.path, entry);
        }
        return new Archive(entries);
    }
    /** Every entry, folders and links included, in the order in which they are written. */
    listAll() {
        return [...this.entries.values()];
    }
    listFiles() {
        return this.listAll().filter(isRegularFile);
    }
    /** Every folder, whether or not it has an entry of its own. */
    listFolders() {
        const parents = [...this.entries.keys()].flatMap((path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)));
        return [...new Set(parents)];
    }
    /** The file at `path`, in any case of its letters. */
    find(path) {
        const wanted = path.toLowerCase();
        return (this.entries.get(path) ?? this.listFiles().find((file) => file.path.toLowerCase() === wanted));
    }
    replace(file, content) {
        if (content === file.content)
            return;
        file.content = content;
        file.packed = undefined;
        this.isChanged = true;
    }
    /** Adds a file at the end, or overwrites the one at `path`. It is dated as the first entry is. */
    add(path, content) {
        const [first] = this.entries.values();
        const entry = {
            path,
            content,
            madeBy: MADE_ON_UNIX,
            attributes: PLAIN_FILE_ATTRIBUTES,
            dosTime: first?.dosTime ?? 0,
            dosDate: first?.dosDate ?? FIRST_DOS_DATE,
        };
        this.entries.set(path, entry);
        this.isChanged = true;
        return entry;
    }
    /** Adds a file without compression or attributes, as Microsoft's packages want a signature. */
    addBare(path, packed) {
        Object.assign(this.add(path, packed.data), { packed, madeBy: MADE_ON_DOS, attributes: 0 });
    }
    remove(pattern) {
        for (const path of this.entries.keys()) {
            if (pattern.test(path))
                this.entries.delete(path);
        }
    }
    moveToFront(paths) {
        const front = paths.flatMap((path) => this.entries.get(path) ?? []);
        this.entries = new Map([...front, ...this.listAll()].map((entry) => [entry.path, entry]));
    }
    /** The zip as it would be written now. Entries that are added later do not move these records. */
    buildParts() {
        return layOut(this.listAll());
    }
    close() {
        return writeZip(this.listAll());
    }
}
const MAX_ENTRIES = 200_000;
const MAX_UNPACKED_BYTES = 2 * 1024 ** 3;
function isZip(content) {
    return ['PK\x03\x04', 'PK\x05\x06'].includes(content.toString('latin1', 0, 4));
}
function isRegularFile({ path, attributes }) {
    const isLink = attributes >>> 28 === 0xa;
    return !path.endsWith('/') && !isLink;
}
async function readZip(archive) {
    const zip = await yauzl.fromBufferPromise(archive, { lazyEntries: true });
    if (zip.entryCount > MAX_ENTRIES) {
        throw new UnsupportedError(`open a zip with more than ${MAX_ENTRIES} entries`);
    }
    const entries = [];
    let total = 0;
    for await (const entry of zip.eachEntry()) {
        const { compressionMethod: method, uncompressedSize: size } = entry;
        // Tools on Unix write UTF-8 names without the flag that says so.
        const isFromUnix = entry.versionMadeBy >> 8 === MADE_ON_UNIX >> 8;
        const path = isFromUnix ? entry.fileNameRaw.toString() : entry.fileName;
        if (entry.isEncrypted())
            throw new Error(`The zip entry ${path} is encrypted.`);
        total += size;
        if (total > MAX_UNPACKED_BYTES) {
            throw new UnsupportedError('open a zip that unpacks to over 2 GiB, since it works in memory');
        }
        const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
        const data = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
        const packed = { method, crc: entry.crc32, size, data };
        const content = await unpack(packed).catch((cause) => {
            throw new Error(`The zip entry ${path} cannot be read`, { cause });
        });
        entries.push({
            path,
            content,
            packed,
            madeBy: entry.versionMadeBy,
            attributes: entry.externalFileAttributes,
            dosTime: entry.lastModFileTime,
            dosDate: entry.lastModFileDate,
        });
    }
    return entries;
}
// The writer is our own: yazl takes quadratic time in the number of entries, and would compress
// unchanged entries again. The sandbox's limits keep sizes below 4 GiB, so only the count needs zip64.
const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END = 0x06054b50;
const ZIP64_END = 0x06064b50;
const ZIP64_LOCATOR = 0x07064b50;
const UTF8_NAMES = 0x0800;
async function writeZip(entries) {
    const { records, directory } = await layOut(entries);
    return Buffer.concat([records, directory]);
}
function measureLocalHeader({ path }) {
    return 30 + Buffer.byteLength(path);
}
async function layOut(entries) {
    const files = [];
    const directory = [];
    let offset = 0;
    for (const entry of entries) {
        entry.packed ??= await pack(entry.content);
        const { method, crc, size, data } = entry.packed;
        const name = Buffer.from(entry.path);
        // NuGet refuses a signature entry that has any flag.
        const flags = name.length === entry.path.length ? 0 : UTF8_NAMES;
        const shared = record([2, 20], [2, flags], [2, method], [2, entry.dosTime], [2, entry.dosDate], [4, crc], [4, data.length], [4, size], [2, name.length], [2, 0]);
        const header = Buffer.concat([record([4, LOCAL_HEADER]), shared, name]);
        files.push(header, data);
        directory.push(Buffer.concat([
            record([4, CENTRAL_HEADER], [2, entry.madeBy]),
            shared,
            record([2, 0], [2, 0], [2, 0], [4, entry.attributes], [4, offset]),
            name,
        ]));
        offset += header.length + data.length;
    }
    const index = Buffer.concat(directory);
    const end = endRecords(entries.length, index.length, offset);
    return { records: Buffer.concat(files), directory: Buffer.concat([index, ...end]) };
}
function endRecords(count, size, offset) {
    const short = Math.min(count, 0xffff);
    const end = record([4, END], [4, 0], [2, short], [2, short], [4, size], [4, offset], [2, 0]);
    if (count < 0xffff)
        return [end];
    return [
        record([4, ZIP64_END], [8, 44], [2, 45], [2, 45], [4, 0], [4, 0]),
        record([8, count], [8, count], [8, size], [8, offset]),
        record([4, ZIP64_LOCATOR], [4, 0], [8, offset + size], [4, 1]),
        end,
    ];
}
function record(...fields) {
    const buffer = Buffer.alloc(fields.reduce((sum, [bytes]) => sum + bytes, 0));
    let at = 0;
    for (const [bytes, value] of fields) {
        buffer.writeUIntLE(value, at, Math.min(bytes, 6));
        at += bytes;
    }
    return buffer;
}
const deflate = (0,external_node_util_.promisify)(external_node_zlib_.deflateRaw);
const inflate = (0,external_node_util_.promisify)(external_node_zlib_.inflateRaw);
const STORED = 0;
const DEFLATED = 8;
async function pack(content) {
    const options = { level: 1, chunkSize: chooseChunkSize(content.length) };
    return { ...store(content), method: DEFLATED, data: await deflate(content, options) };
}
function store(content) {
    return { method: STORED, crc: external_node_zlib_.crc32(content), size: content.length, data: content };
}
/** Checks the size and the CRC. */
async function unpack(packed) {
    const content = await unpackContent(packed);
    if (content.length !== packed.size)
        throw new Error('incorrect length check');
    if (external_node_zlib_.crc32(content) !== packed.crc)
        throw new Error('incorrect data check');
    return content;
}
function unpackContent({ method, size, data }) {
    if (method === STORED)
        return data;
    if (method !== DEFLATED)
        throw new UnsupportedError(`unpack compression method ${method}`);
    return inflate(data, { maxOutputLength: size + 1, chunkSize: chooseChunkSize(size) });
}
/** A result keeps its whole chunk alive, so the chunk is made to fit. */
function chooseChunkSize(size) {
    return Math.min(size + 64, 2 ** 20);
}

;// CONCATENATED MODULE: ./build/sandbox/signer/jar.js
// A manifest's lines are wrapped by bytes, so its text is handled as Latin-1: a character a byte.



const MANIFEST = 'META-INF/MANIFEST.MF';
const SIGNER = 'META-INF/SIGNSTEP';
const NEW_MANIFEST = 'Manifest-Version: 1.0';
function removeJarSignatures(archive) {
    archive.remove(/^META-INF\/(SIG-[^/]*|[^/]*\.(SF|RSA|DSA|EC))$/i);
}
/** Returns the JAR with a signature over every entry, in place of any that it had. */
async function signJar(key, content, digest = DIGESTS.sha256) {
    const archive = await Archive.open(content);
    removeJarSignatures(archive);
    const manifestFile = archive.find(MANIFEST) ?? archive.add(MANIFEST, Buffer.from(NEW_MANIFEST));
    const { main, sections } = parseManifest(manifestFile.content);
    const digestLine = (bytes, suffix = '') => {
        const algorithm = digest.name.replace('sha', 'SHA-');
        return `${algorithm}-Digest${suffix}: ${hashOf(digest, bytes).toString('base64')}`;
    };
    for (const entry of archive.listAll()) {
        if (entry === manifestFile || entry.path.endsWith('/'))
            continue;
        const name = `Name: ${Buffer.from(entry.path).toString('latin1')}`;
        sections.set(name, [...(sections.get(name) ?? []), digestLine(entry.content)]);
    }
    const mainSection = writeSection(main);
    const written = Array.from(sections, ([name, lines]) => ({
        name,
        bytes: writeSection([name, ...lines]),
    }));
    const manifest = Buffer.concat([mainSection, ...written.map(({ bytes }) => bytes)]);
    const signatureFile = Buffer.concat([
        writeSection([
            'Signature-Version: 1.0',
            digestLine(manifest, '-Manifest'),
            digestLine(mainSection, '-Manifest-Main-Attributes'),
        ]),
        ...written.map(({ name, bytes }) => writeSection([name, digestLine(bytes)])),
    ]);
    const blockPath = key.type === 'Rsa' ? `${SIGNER}.RSA` : `${SIGNER}.EC`;
    archive.replace(manifestFile, manifest);
    archive.add(`${SIGNER}.SF`, signatureFile);
    archive.add(blockPath, await createDetachedSignature(key, signatureFile, { digest }));
    // Java finds the signature of a JAR that it reads as a stream only at its start.
    archive.moveToFront(['META-INF/', manifestFile.path, `${SIGNER}.SF`, blockPath]);
    return archive.close();
}
/** Leaves out the digests of an earlier signing, and the sections that held nothing else. */
function parseManifest(content) {
    const text = content.toString('latin1').replace(/\r\n?/g, '\n').replaceAll('\n ', '');
    const [main = [], ...others] = text
        .split(/\n{2,}/)
        .map((section) => section.split('\n').filter((line) => line !== ''));
    const sections = new Map();
    for (const [name = '', ...lines] of others) {
        const kept = lines.filter((line) => !/^[\w-]+-Digest: /i.test(line));
        if (kept.length > 0)
            sections.set(name, [...(sections.get(name) ?? []), ...kept]);
    }
    return { main, sections };
}
/** A line holds at most 72 bytes, and goes on after a space in the next. */
function writeSection(lines) {
    const wrapped = lines.map((line) => `${line.replace(/.{69}(?=.)/g, '$&\r\n ')}\r\n`);
    return Buffer.from(`${wrapped.join('')}\r\n`, 'latin1');
}

;// CONCATENATED MODULE: ./build/sandbox/signer/msix.js





const PACKAGE_SIP = encodeSipInfo(0x01010000, '4bdfc50a07cee24db76e23c839a09fd1');
const BUNDLE_SIP = encodeSipInfo(0x01010000, 'b3585f0fdeaa9a4ba43495742d92eceb');
const msix_MANIFEST = 'AppxManifest.xml';
const BUNDLE_MANIFEST = 'AppxMetadata/AppxBundleManifest.xml';
const BLOCK_MAP = 'AppxBlockMap.xml';
const CONTENT_TYPES = '[Content_Types].xml';
const CODE_INTEGRITY = 'AppxMetadata/CodeIntegrity.cat';
const msix_SIGNATURE = 'AppxSignature.p7x';
const SIGNATURE_PATTERN = /^AppxSignature\.p7x$/i;
/** The package or bundle with a signature in place of any that it had. */
async function signMsix(key, { path, content }, options) {
    const archive = await Archive.open(content);
    const bundleManifest = archive.find(BUNDLE_MANIFEST);
    const manifest = bundleManifest ?? requirePart(archive, msix_MANIFEST);
    const digest = readBlockMapDigest(archive);
    if (options.digest && options.digest !== digest) {
        throw new Error(`The hash-algorithm must be ${digest.name}, as in its ${BLOCK_MAP}.`);
    }
    // Writing the zip anew can move a bundle's packages.
    if (bundleManifest)
        refreshMsix(archive);
    archive.remove(SIGNATURE_PATTERN);
    declareType(archive, msix_SIGNATURE, 'application/vnd.ms-appx.signature');
    const subject = bundleManifest ? BUNDLE_SIP : PACKAGE_SIP;
    const hash = await hashPackage(archive, digest);
    const signature = await createAuthenticodeSignature({ ...options, key, digest }, subject, hash);
    archive.addBare(msix_SIGNATURE, store(Buffer.concat([Buffer.from('PKCX'), signature])));
    const identity = /<(\w+:)?Identity\s[^>]*>/.exec(manifest.content.toString())?.[0] ?? '';
    const publisher = readAttribute(identity, 'Publisher') ?? 'missing';
    if (publisher !== key.certificate.subject) {
        options.warn?.(`The Publisher of ${path} is ${publisher}, but the sandbox signs as ` +
            `${key.certificate.subject}. Windows installs a package only when the two are the same.`);
    }
    return archive.close();
}
/** Drops the signature, and describes the files anew in the block map and the content types. */
function refreshMsix(archive) {
    archive.remove(SIGNATURE_PATTERN);
    const records = [BLOCK_MAP, CONTENT_TYPES, CODE_INTEGRITY].map((path) => archive.find(path));
    let mapped = archive.listFiles().filter((file) => !records.includes(file));
    for (const { path } of mapped)
        declareType(archive, path, 'application/octet-stream');
    const bundleManifest = archive.find(BUNDLE_MANIFEST);
    if (bundleManifest) {
        const packages = mapped.filter(({ path }) => /\.(msix|appx)$/i.test(path));
        placePackages(archive, bundleManifest, packages);
        mapped = mapped.filter((file) => !packages.includes(file));
    }
    const blockMap = writeBlockMap(mapped, readBlockMapDigest(archive));
    archive.replace(requirePart(archive, BLOCK_MAP), blockMap);
}
/** Windows reads a bundle's packages in place, at the offsets that its manifest gives. */
function placePackages(archive, manifest, packages) {
    archive.moveToFront(packages.map(({ path }) => path));
    let xml = manifest.content.toString();
    let offset = 0;
    for (const entry of packages) {
        entry.packed = store(entry.content);
        offset += measureLocalHeader(entry);
        xml = xml.replace(/<(\w+:)?Package\s[^>]*>/g, (tag) => {
            const name = readAttribute(tag, 'FileName')?.replaceAll('\\', '/');
            if (name !== decodeURIComponent(entry.path))
                return tag;
            return tag
                .replace(/(\sOffset=["'])\d+/, (_, start) => `${start}${offset}`)
                .replace(/(\sSize=["'])\d+/, (_, start) => `${start}${entry.content.length}`);
        });
        offset += entry.content.length;
    }
    archive.replace(manifest, Buffer.from(xml));
}
/** In place of one hash, the signature holds a list of them, each behind a tag. */
async function hashPackage(archive, digest) {
    const { records, directory } = await archive.buildParts();
    const covered = {
        AXPC: records,
        AXCD: directory,
        AXCT: requirePart(archive, CONTENT_TYPES).content,
        AXBM: requirePart(archive, BLOCK_MAP).content,
        AXCI: archive.find(CODE_INTEGRITY)?.content,
    };
    const hashes = Object.entries(covered).flatMap(([tag, bytes]) => bytes ? [Buffer.from(tag), hashOf(digest, bytes)] : []);
    return Buffer.concat([Buffer.from('APPX'), ...hashes]);
}
/** Gives the part a content type, unless its name or its extension has one. */
function declareType(archive, path, type) {
    const part = requirePart(archive, CONTENT_TYPES);
    const xml = part.content.toString();
    const known = xml.toLowerCase().replaceAll("'", '"');
    const extension = /\.([^./]+)$/.exec(path)?.[1] ?? '';
    const declarations = [`PartName="/${path}"`, `Extension="${extension}"`];
    if (declarations.some((text) => known.includes(text.toLowerCase())))
        return;
    const override = `<Override PartName="/${path}" ContentType="${type}"/>`;
    archive.replace(part, Buffer.from(xml.replace('</Types>', (end) => override + end)));
}
function readBlockMapDigest(archive) {
    const method = readAttribute(requirePart(archive, BLOCK_MAP).content.toString(), 'HashMethod');
    const digest = digestNamed(method?.split('#')[1] ?? '');
    if (!digest)
        throw new Error(`Its ${BLOCK_MAP} names no known hash method.`);
    return digest;
}
function readAttribute(xml, name) {
    return new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(xml)?.[2];
}
function requirePart(archive, path) {
    const part = archive.find(path);
    if (!part)
        throw new Error(`It is not an MSIX or APPX package: it has no ${path}.`);
    return part;
}
const msix_NAMESPACE = 'http://schemas.microsoft.com/appx/2010/blockmap';
const BLOCK_BYTES = 64 * 1024;
const END_OF_DEFLATE = Buffer.of(0x03, 0x00);
/**
 * Returns the block map of an MSIX package. It returns compressed sizes, so `files` are packed
 * anew.
 */
function writeBlockMap(files, digest) {
    const standard = digest.name === 'sha384' ? 'xmldsig-more' : 'xmlenc';
    const method = `http://www.w3.org/2001/04/${standard}#${digest.name}`;
    let xml = '<?xml version="1.0" encoding="UTF-8"?>\r\n';
    xml += `<BlockMap xmlns="${msix_NAMESPACE}" HashMethod="${method}">`;
    for (const file of files) {
        const name = escapeXml((0,external_node_querystring_.unescape)(file.path).replaceAll('/', '\\'));
        xml += `<File Name="${name}" Size="${file.content.length}" LfhSize="${measureLocalHeader(file)}">`;
        xml += `${packInBlocks(file, digest)}</File>`;
    }
    return Buffer.from(`${xml}</BlockMap>`);
}
/** Compresses each block by itself, as Windows unpacks it, and returns the `Block` elements. */
function packInBlocks(file, digest) {
    const { content } = file;
    const isStored = file.packed?.method === STORED || content.length === 0;
    const deflatedBlocks = [];
    let xml = '';
    for (let start = 0; start < content.length; start += BLOCK_BYTES) {
        const block = content.subarray(start, start + BLOCK_BYTES);
        const hash = hashOf(digest, block).toString('base64');
        if (isStored) {
            xml += `<Block Hash="${hash}"/>`;
            continue;
        }
        const deflated = (0,external_node_zlib_.deflateRawSync)(block, { level: 1, finishFlush: external_node_zlib_.constants.Z_FULL_FLUSH });
        deflatedBlocks.push(deflated);
        xml += `<Block Hash="${hash}" Size="${deflated.length}"/>`;
    }
    file.packed = store(content);
    if (!isStored) {
        file.packed.method = DEFLATED;
        file.packed.data = Buffer.concat([...deflatedBlocks, END_OF_DEFLATE]);
    }
    return xml;
}
function escapeXml(text) {
    return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./build/sandbox/signer/nuget.js




const COMMITMENT_TYPE = oid('1.2.840.113549.1.9.16.2.16');
/** The commitment that marks an author's signature, as against a repository's. */
const PROOF_OF_ORIGIN = oid('1.2.840.113549.1.9.16.6.1');
function removeNuGetSignature(archive) {
    archive.remove(/^\.signature\.p7s$/);
}
/** Returns the package with an author signature in place of any that it had. */
async function signNuGet(key, content, digest = DIGESTS.sha256) {
    if (key.type !== 'Rsa')
        throw new Error('NuGet takes only RSA keys. Choose an RSA policy.');
    if (digest === DIGESTS.sha1)
        throw new Error('NuGet does not take SHA-1.');
    const archive = await Archive.open(content);
    removeNuGetSignature(archive);
    const { records, directory } = await archive.buildParts();
    const hash = hashOf(digest, records, directory).toString('base64');
    const statement = Buffer.from(`Version:1\n\n${digest.oid}-Hash:${hash}\n\n`);
    const message = {
        type: DATA,
        hashed: statement,
        embedded: octets(statement),
        attributes: [
            encodeSigningTime(),
            encodeAttribute(COMMITMENT_TYPE, sequence(PROOF_OF_ORIGIN)),
            encodeSigningCertificate(key),
        ],
    };
    archive.addBare('.signature.p7s', store(await createSignedData(key, { digest }, message)));
    return archive.close();
}

;// CONCATENATED MODULE: ./build/sandbox/signer/artifact.js












/** Directives that change no file. */
const PASSIVE_DIRECTIVES = ['authenticode-verify', 'include-in-provenance'];
/** Signs what the configuration names, and fails where the artifact does not fit it. */
async function applyConfiguration(job, configuration, parameters, file) {
    const root = substitute(configuration.root, resolveParameters(configuration, parameters));
    const { path } = root.attributes;
    if (path !== undefined && !fitsName(path, file.path)) {
        throw new Error(`The artifact is named ${file.path}, which <${root.name} path="${path}"> does not match.`);
    }
    const { content, added } = await applyToFile(job, root, file);
    if (added.length > 0)
        throw new Error('A detached signature needs a <zip-file> around its file.');
    return content;
}
async function applyToFile(job, element, file) {
    const { path } = file;
    if (KINDS.get(element.name)?.fits(file.content) === false) {
        throw new Error(`The artifact configuration expects a <${element.name}>, but ${path} is not one.`);
    }
    let content = await applyInside(job, element, file);
    const added = [];
    for (const directive of element.children) {
        if (isFileElement(directive) || PASSIVE_DIRECTIVES.includes(directive.name))
            continue;
        if (DETACHED_DIRECTIVES.includes(directive.name)) {
            added.push(await createDetached(job.key, directive, { path, content }));
        }
        else {
            content = await signEmbedded(job, directive, { path, content });
        }
        job.signatures++;
    }
    return { content, added };
}
async function applyInside(job, element, file) {
    const nested = element.children.filter(isFileElement);
    if (nested.length === 0)
        return file.content;
    const kind = KINDS.get(element.name);
    if (!kind?.container)
        throw new UnsupportedError(`look inside the <${element.name}> ${file.path}`);
    if (kind.container === 'closed') {
        warnOfUnopened(job, file);
        return file.content;
    }
    const archive = await Archive.open(file.content);
    await applyToFolder(job, { archive, spell: kind.escapesNames ? external_node_querystring_.unescape : String }, '', nested);
    if (!archive.isChanged)
        return file.content;
    kind.afterChange?.(archive);
    return archive.close();
}
async function applyToFolder(job, zip, folder, elements) {
    const { archive, spell } = zip;
    // Taken first, so that no element matches a signature that an earlier one added.
    const files = archive.listFiles();
    for (const written of elements) {
        if (!isFileElement(written))
            throw new UnsupportedError(`apply <${written.name}> to a directory`);
        const { element, selectors } = expandSet(written);
        const matches = (candidates) => [
            ...new Set(selectors.flatMap((selector) => configuration_select(selector, folder, candidates, spell))),
        ];
        if (element.name === 'directory') {
            const folders = ['', ...archive.listFolders()].map((path) => ({ path }));
            for (const { path } of matches(folders))
                await applyToFolder(job, zip, path, element.children);
            continue;
        }
        await applyToEach(archive, matches(files), (file) => applyToFile(job, element, file));
    }
}
/** Whether the element stands for files or directories, and so is no directive. */
function isFileElement({ name }) {
    return /^(directory|(.+-)?file)(-set)?$/.test(name) && !name.startsWith('create-');
}
/** A set is its plain element with several paths. */
function expandSet(element) {
    const { name, attributes, children } = element;
    if (!name.endsWith('-set'))
        return { element, selectors: [element] };
    const forEach = children.find((child) => child.name === 'for-each');
    return {
        element: { name: name.slice(0, -'-set'.length), attributes, children: forEach?.children ?? [] },
        selectors: children.filter((child) => child.name === 'include'),
    };
}
/** Signs an artifact that has no configuration: a plain zip file by file, anything else itself. */
async function signByKind(job, file) {
    const kind = detectKind(file);
    if (kind && !kind.directive)
        return signEveryFile(job, await Archive.open(file.content));
    if (findDirective(file))
        return (await signAlone(job, file)).content;
    throw new UnsupportedError(`put a signature into a file such as ${file.path}`, 'Send it in a zip, and the sandbox adds a detached signature for it.');
}
/** Returns the directive that signs `file` itself, if the sandbox has it. */
function findDirective(file) {
    const directive = detectKind(file)?.directive;
    return directive && EMBEDDED_DIRECTIVES.includes(directive) ? directive : undefined;
}
async function signEveryFile(job, archive) {
    const all = archive.listFiles();
    // The detached signatures of an earlier signing are replaced, not signed in their turn.
    const replaced = new Set(all.filter((file) => !findDirective(file)).map(getSignaturePath));
    // A wheel installs all its files, and takes RECORD.p7s for its own signature.
    const isWheel = all.some(({ path }) => path.endsWith('.dist-info/RECORD'));
    const files = all.filter((file) => (isWheel ? findDirective(file) : !replaced.has(file.path)));
    await applyToEach(archive, files, (file) => signAlone(job, file));
    return archive.close();
}
/** Signs a file with the directive for its kind, or else with a detached signature. */
async function signAlone(job, file) {
    const name = findDirective(file);
    job.signatures++;
    if (!name) {
        const signature = await createDetachedSignature(job.key, file.content);
        return { content: file.content, added: [{ path: getSignaturePath(file), content: signature }] };
    }
    if (detectKind(file)?.container === 'closed')
        warnOfUnopened(job, file);
    return {
        content: await signEmbedded(job, { name, attributes: {}, children: [] }, file),
        added: [],
    };
}
async function applyToEach(archive, files, apply) {
    const signing = files.map(async (file) => {
        const { content, added } = await apply(file);
        archive.replace(file, content);
        return added;
    });
    for (const { path, content } of (await Promise.all(signing)).flat())
        archive.add(path, content);
}
function getSignaturePath({ path }) {
    return `${path}.p7s`;
}
function warnOfUnopened(job, { path }) {
    job.warn(`The sandbox cannot open ${path}, so it has neither signed nor checked the files inside. ` +
        'The service does both when the artifact configuration names them.');
}
// What each directive of a configuration does, and which kinds of file take it.
/** The directives that put a signature into the file itself. */
const EMBEDDED_DIRECTIVES = ['authenticode-sign', 'jar-sign', 'nuget-sign'];
async function signEmbedded(job, directive, file) {
    const { name, attributes } = directive;
    if (!EMBEDDED_DIRECTIVES.includes(name))
        throw new UnsupportedError(`apply <${name}> to ${file.path}`);
    try {
        const digest = digestOf(directive);
        if (name === 'jar-sign')
            return await signJar(job.key, file.content, digest);
        if (name === 'nuget-sign')
            return await signNuGet(job.key, file.content, digest);
        const { description, 'description-url': descriptionUrl } = attributes;
        const options = { digest, description, descriptionUrl, append: isTrue(attributes.append) };
        return await signAuthenticode(job.key, file, { ...options, warn: job.warn });
    }
    catch (cause) {
        throw new Error(`${file.path} cannot be signed`, { cause });
    }
}
const DETACHED_DIRECTIVES = [
    'create-cms-signature',
    'create-gpg-signature',
    'create-raw-signature',
];
/** Returns the file that one of these directives adds beside `file`. */
async function createDetached(key, directive, file) {
    const output = directive.attributes['output-file-name'];
    if (!output)
        throw new Error(`<${directive.name}> needs an output-file-name.`);
    const { dir, base } = external_node_path_.posix.parse(file.path);
    return {
        path: external_node_path_.posix.join(dir, output.split('${file.name}').join(base)),
        content: await createSignature(key, directive, file.content),
    };
}
async function createSignature(key, directive, content) {
    const { 'output-encoding': encoding, 'rsa-padding': padding } = directive.attributes;
    const scheme = { digest: digestOf(directive) ?? DIGESTS.sha256, pss: padding === 'pss' };
    if (directive.name === 'create-raw-signature')
        return signData(key, content, scheme);
    if (directive.name === 'create-gpg-signature') {
        const packet = openPgpSignature(key, content, scheme.digest);
        return encoding === 'binary' ? packet : Buffer.from(armor('SIGNATURE', packet));
    }
    const der = await createDetachedSignature(key, content, scheme);
    return encoding === 'pem' ? toPem(der) : der;
}
function toPem(der) {
    const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
    return Buffer.from(`-----BEGIN CMS-----\n${lines}-----END CMS-----\n`);
}
/**
 * Returns the file with an Authenticode signature, which replaces any other unless `append` is set.
 */
async function signAuthenticode(key, file, options = {}) {
    const { path, content } = file;
    const signer = { ...options, key, digest: options.digest ?? DIGESTS.sha256 };
    if (isPe(content))
        return signPe(signer, content);
    if (isCab(content))
        return signCab(signer, content);
    if (!isMsi(content) && !isZip(content) && !isPowerShell(path)) {
        throw new UnsupportedError('make an Authenticode signature for this kind of file');
    }
    if (options.append)
        throw new Error('A file of this kind takes no appended signature.');
    if (isMsi(content))
        return signMsi(signer, content);
    if (isZip(content))
        return signMsix(key, file, options);
    return signPowerShell(signer, content);
}
function defineZipKind(extensions) {
    return { fits: isZip, isNamed: (path) => extensions.test(path), container: 'zip' };
}
const APP_PACKAGE = {
    ...defineZipKind(/\.(msix|appx)(bundle)?$/i),
    directive: 'authenticode-sign',
    escapesNames: true,
    afterChange: refreshMsix,
};
/** The kinds, by their element in an artifact configuration. */
const KINDS = new Map(Object.entries({
    'pe-file': { fits: isPe, directive: 'authenticode-sign' },
    'msi-file': { fits: isMsi, directive: 'authenticode-sign', container: 'closed' },
    'cab-file': { fits: isCab, directive: 'authenticode-sign', container: 'closed' },
    'powershell-file': {
        fits: (content) => !isZip(content) && !isPe(content),
        isNamed: isPowerShell,
        directive: 'authenticode-sign',
    },
    'msix-file': APP_PACKAGE,
    'appx-file': APP_PACKAGE,
    'nupkg-file': {
        ...defineZipKind(/\.s?nupkg$/i),
        directive: 'nuget-sign',
        escapesNames: true,
        afterChange: removeNuGetSignature,
    },
    'jar-file': {
        ...defineZipKind(/\.(jar|war|ear|aab)$/i),
        directive: 'jar-sign',
        afterChange: removeJarSignatures,
    },
    'opc-file': {
        ...defineZipKind(/\.(vsix|xps|hlkx)$/i),
        directive: 'opc-sign',
        escapesNames: true,
    },
    'apk-file': { ...defineZipKind(/\.apk$/i), directive: 'apk-sign' },
    'office-oxml-file': {
        ...defineZipKind(/\.(xlam|xlsb|ppam|(doc|dot|xls|xlt|pot|pps|ppt|vsd|vss|vst)m)$/i),
        directive: 'office-macro-sign',
    },
    'zip-file': { fits: isZip, container: 'zip' },
}));
function detectKind({ path, content }) {
    return [...KINDS.values()].find(({ fits, isNamed }) => fits(content) && isNamed?.(path) !== false);
}

;// CONCATENATED MODULE: ./build/sandbox/workflow.js





// `setTimeout` fires at once beyond this, and a cancellation timeout can be a year.
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MAX_REDIRECTS = 5;
/** Holds the signing requests, and moves each through its states. */
class Workflow {
    organization;
    history = [];
    requests = new Map();
    stopping = new AbortController();
    timers = new Set();
    constructor(organization) {
        this.organization = organization;
    }
    listAll() {
        return [...this.requests.values()];
    }
    find(id) {
        const request = this.requests.get(id.toLowerCase());
        if (!request)
            throw new HttpProblem(404, `The signing request '${id}' was not found.`);
        return request;
    }
    create(submission, state = 'Submitted') {
        const request = {
            ...admit(this.organization, submission),
            id: (0,external_node_crypto_.randomUUID)(),
            submittedAt: new Date(),
            submission,
            workflowStatus: state,
        };
        this.requests.set(request.id, request);
        this.move(request, state);
        const seconds = submission.cancellationTimeoutInSeconds;
        if (seconds)
            this.scheduleAfter(seconds * 1000, () => this.abandon(request, 'Timeout'));
        return request;
    }
    /** Takes the artifact, and goes on to approval or to signing. */
    receive(request, content) {
        this.store(request, content);
        const sign = () => this.sign(request);
        const { approval } = this.organization.options;
        if (approval === undefined)
            sign();
        else
            this.move(request, 'WaitingForApproval');
        if (typeof approval === 'number')
            this.scheduleAfter(approval, sign);
    }
    async retrieve(request, source, delayMs = 0) {
        await this.wait(delayMs);
        try {
            const content = await source(this.stopping.signal);
            if (!isFinal(request))
                this.receive(request, content);
        }
        catch (error) {
            this.move(request, 'ArtifactRetrievalFailed', getReason(error));
        }
    }
    /** Signs with `produce`. Resolves when the request has ended, signed or not. */
    async process(request, produce) {
        const { signingMs = 0, ending } = this.organization.options;
        this.move(request, 'Processing');
        await this.wait(signingMs);
        if (ending)
            this.move(request, ending, `The sandbox ends every request as ${ending}.`);
        if (isFinal(request))
            return;
        try {
            const { content, signatures } = await produce();
            if (isFinal(request))
                return;
            this.organization.quota.use('signatures', signatures);
            request.signed = content;
            this.move(request, 'Completed');
        }
        catch (error) {
            this.move(request, 'ProcessingFailed', getReason(error), error);
        }
    }
    store(request, content) {
        const declared = request.submission.declaredSha256?.toLowerCase();
        if (declared && declared !== (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex')) {
            throw new HttpProblem(400, "The artifact's SHA-256 hash is not the one that was declared.");
        }
        this.organization.quota.use('bytes', content.length);
        request.unsigned = content;
    }
    approve(request) {
        requireState(request, 'WaitingForApproval');
        this.sign(request);
    }
    deny(request, reason = 'An approver denied the request.') {
        requireState(request, 'WaitingForApproval');
        this.move(request, 'Denied', reason);
    }
    cancel(request) {
        if (isFinal(request))
            throw new HttpProblem(400, 'The signing request has ended already.');
        this.abandon(request, 'ManualRequest');
    }
    stop() {
        this.stopping.abort();
        for (const timer of this.timers)
            clearTimeout(timer);
    }
    scheduleAfter(ms, action) {
        if (this.stopping.signal.aborted)
            return;
        const next = ms > LONGEST_TIMER_MS ? () => this.scheduleAfter(ms - LONGEST_TIMER_MS, action) : action;
        this.timers.add(setTimeout(next, Math.min(ms, LONGEST_TIMER_MS)).unref());
    }
    /** Never settles once the sandbox has closed. */
    async wait(ms) {
        if (ms > 0)
            await new Promise((resolve) => this.scheduleAfter(ms, resolve));
    }
    sign(request) {
        const { unsigned } = request;
        // The approval timer may fire after a person has decided.
        if (!unsigned || isFinal(request) || request.workflowStatus === 'Processing')
            return;
        void this.process(request, () => this.signArtifact(request, unsigned));
    }
    async signArtifact(request, unsigned) {
        const { configuration } = this.organization;
        const { fileName, parameters = {} } = request.submission;
        const file = { path: fileName, content: unsigned };
        const warnings = new Set();
        const job = { key: request.policy.key, warn: (text) => warnings.add(text), signatures: 0 };
        const content = configuration
            ? await applyConfiguration(job, configuration, parameters, file)
            : await signByKind(job, file);
        for (const warning of warnings) {
            this.report(request, `Warning: ${warning}`);
            this.organization.options.onWarning?.(toOneLine(warning));
        }
        return { content, signatures: job.signatures };
    }
    abandon(request, reason) {
        if (isFinal(request))
            return;
        request.cancellationReason = reason;
        const why = reason === 'Timeout' ? 'Its cancellation timeout passed.' : 'A user canceled it.';
        this.move(request, 'Canceled', why);
    }
    move(request, state, reason = '', cause) {
        const { signal } = this.stopping;
        if (isFinal(request) || signal.aborted)
            return;
        request.workflowStatus = state;
        request.failureReason = reason || undefined;
        this.history.push({ request, state, time: new Date() });
        this.report(request, reason ? `${state}. ${reason}` : state);
        if (state === 'ProcessingFailed') {
            this.organization.options.onFailure?.({
                requestId: request.id,
                reason: toOneLine(reason),
                isUnsupported: isUnsupported(cause),
            });
        }
        if (!isFinal(request))
            return;
        this.postWebhook(request).catch((error) => {
            if (!signal.aborted)
                this.report(request, `The webhook failed: ${getReason(error)}`);
        });
    }
    async postWebhook(request) {
        const { id, options: { webhook }, } = this.organization;
        if (!webhook)
            return;
        const headers = { 'Content-Type': 'application/json' };
        if (webhook.authorization)
            headers.authorization = webhook.authorization;
        const news = { OrganizationId: id, SigningRequestId: request.id, Status: getStatus(request) };
        const post = {
            method: 'POST',
            headers,
            body: JSON.stringify(news),
            redirect: 'manual',
        };
        const response = await fetch(webhook.url, { ...post, signal: this.stopping.signal });
        await response.body?.cancel();
        if (!response.ok)
            throw new Error(`it answered with HTTP ${response.status}`);
    }
    report({ id, submission }, news) {
        this.organization.options.onEvent?.(toOneLine(`${id} ${submission.fileName}: ${news}`));
    }
}
/** File names come from outside, and must not start a line of their own in a log. */
function toOneLine(text) {
    return text.replace(/\p{Cc}+/gu, ' ');
}
function requireState(request, state) {
    if (request.workflowStatus === state)
        return;
    throw new HttpProblem(400, `The signing request is ${request.workflowStatus}, not ${state}.`);
}
/** The service takes HTTPS only. Loopback HTTP is let through so that links can be tried locally. */
function isRetrievable({ protocol, hostname }) {
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
    return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}
/** Follows redirects itself, to hold each to the same rule and keep `headers` on their origin. */
async function fetchArtifact(link, headers, signal) {
    let url = link;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const sent = url.origin === link.origin ? headers : [];
        const response = await fetch(url, { headers: sent, redirect: 'manual', signal });
        if (response.ok && response.body)
            return collect(response.body);
        await response.body?.cancel();
        const location = response.headers.get('location');
        if (location === null)
            throw new Error(`The link answered with HTTP ${response.status}.`);
        url = new URL(location, url);
        if (!isRetrievable(url))
            throw new Error('The link redirects to an address without HTTPS.');
    }
    throw new Error('The link redirects too often.');
}

;// CONCATENATED MODULE: ./build/sandbox/routes/submit.js






const UPLOAD_FIELDS = {
    'unsignedArtifactMetadata.fileName': filledText,
    'unsignedArtifactMetadata.sha256Hash': sha256,
};
const LINK_FIELDS = {
    'artifactRetrievalLink.url': dist/* pipe */.FsL(route_link, dist/* transform */.pdi((address) => new URL(address)), dist/* check */.z6Y(isRetrievable, 'The link must use HTTPS.')),
    'artifactRetrievalLink.fileName': filledText,
    'artifactRetrievalLink.sha256Hash': dist/* optional */.lqM(sha256),
};
const RESUBMIT = dist/* strictObject */.rej({
    originalSigningRequestId: uuid,
    signingPolicySlug: slug,
    description: allowNull(longText),
    keepSnapshottedArtifactConfiguration: dist/* nullish */.cl6(dist/* boolean */.zMY()),
    cancellationTimeoutInSeconds: allowNull(cancellationSeconds),
});
function submitRoutes(organization, workflow) {
    const submit = (name, handle) => createApiRoute(organization, `POST SigningRequests/${name}`, handle, { createsRequest: true });
    const replyCreated = (call, request, extra = {}) => replyWithJson({ ...requestModel(call, request), ...extra }, 201, {
        Location: requestLink(call, request),
    });
    return [
        submit('SubmitWithArtifact', async (call) => {
            const { submission, rest } = await readSubmitForm(call);
            const { name, content } = validateParts({ artifact: filePart }, rest).artifact;
            const request = workflow.create({ ...submission, fileName: name, size: content.length });
            const reply = replyCreated(call, request);
            workflow.receive(request, content);
            return reply;
        }),
        submit('SubmitWithoutArtifact', async (call) => {
            const { submission, rest } = await readSubmitForm(call);
            const fields = validateParts(UPLOAD_FIELDS, rest);
            const request = workflow.create({
                ...submission,
                fileName: fields['unsignedArtifactMetadata.fileName'],
                declaredSha256: fields['unsignedArtifactMetadata.sha256Hash'],
            }, 'WaitingForArtifactUpload');
            const uploadLink = `${requestLink(call, request)}/UploadUnsignedArtifact`;
            return replyCreated(call, request, { uploadLink });
        }),
        createApiRoute(organization, 'POST SigningRequests/:id/UploadUnsignedArtifact', async (call) => {
            const request = workflow.find(call.segment('id'));
            requireContentType(call.message, 'application/octet-stream');
            const content = await readBody(call.message);
            requireState(request, 'WaitingForArtifactUpload');
            workflow.receive(request, content);
            return { status: 202 };
        }),
        submit('SubmitWithArtifactRetrievalLink', async (call) => {
            const { submission, rest } = await readSubmitForm(call);
            const isHeader = ([name]) => /\.httpHeaders\[/i.test(name);
            const headers = readLinkHeaders(rest.filter(isHeader));
            const others = rest.filter((part) => !isHeader(part));
            const fields = validateParts(LINK_FIELDS, others);
            const request = workflow.create({
                ...submission,
                fileName: fields['artifactRetrievalLink.fileName'],
                declaredSha256: fields['artifactRetrievalLink.sha256Hash'],
            }, 'RetrievingArtifact');
            const url = fields['artifactRetrievalLink.url'];
            void workflow.retrieve(request, (signal) => fetchArtifact(url, headers, signal));
            return replyCreated(call, request);
        }),
        submit('Resubmit', async (call) => {
            const body = validate(RESUBMIT, await readJson(call.message));
            const { submission, unsigned } = workflow.find(body.originalSigningRequestId);
            if (!unsigned)
                throw createFieldProblem('originalSigningRequestId', 'It has no artifact.');
            const request = workflow.create({
                ...submission,
                via: 'api',
                signingPolicySlug: body.signingPolicySlug,
                description: body.description,
                cancellationTimeoutInSeconds: body.cancellationTimeoutInSeconds,
                size: unsigned.length,
            });
            workflow.receive(request, unsigned);
            return { status: 201, headers: { Location: requestLink(call, request) } };
        }),
    ];
}
function readLinkHeaders(parts) {
    const pairs = Array.from({ length: Math.ceil(parts.length / 2) }, (_, index) => {
        const prefix = `artifactRetrievalLink.httpHeaders[${index}]`;
        return [`${prefix}.key`, `${prefix}.value`];
    });
    const fields = Object.fromEntries(pairs.flat().map((name) => [name, filledText]));
    const values = validateParts(fields, parts);
    return pairs.map(([key, value]) => [values[key] ?? '', values[value] ?? '']);
}
const filePart = dist/* custom */.IeY((part) => Boolean(part.name), 'The field must be a file part with a file name.');
const COMMON = {
    projectSlug: slug,
    signingPolicySlug: slug,
    artifactConfigurationSlug: dist/* optional */.lqM(slug),
    description: dist/* optional */.lqM(longText),
    cancellationTimeoutInSeconds: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* digits */.vmo(), dist/* transform */.pdi(Number), cancellationSeconds)),
};
const ORIGIN = {
    'origin.repositoryData.sourceControlManagementType': filledText,
    'origin.repositoryData.url': route_link,
    'origin.repositoryData.branchName': filledText,
    'origin.repositoryData.commitId': filledText,
    'origin.repositoryData.webUrl': dist/* optional */.lqM(route_link),
    'origin.repositoryData.commitWebUrl': dist/* optional */.lqM(route_link),
    'origin.repositoryData.isPublicRepository': dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* toLowerCase */.PXX(), dist/* picklist */.KIO(['true', 'false']))),
    'origin.buildData.url': dist/* optional */.lqM(route_link),
    'origin.buildData.buildSettingsFile': dist/* optional */.lqM(filePart),
};
const PARAMETER_PREFIX = 'parameters.';
/** Reads the fields that the three multipart submits share. */
async function readSubmitForm(call) {
    const parts = await readForm(call.message);
    const filterParts = (belongs) => parts.filter(([name]) => belongs(name.toLowerCase()));
    const common = filterParts((name) => Object.keys(COMMON).some((field) => isSameName(field, name)));
    const origin = filterParts((name) => name.startsWith('origin.'));
    const parameters = filterParts((name) => name.startsWith(PARAMETER_PREFIX));
    const rest = parts.filter((part) => ![...common, ...origin, ...parameters].includes(part));
    const submission = {
        ...validateParts(COMMON, common),
        via: 'api',
        parameters: readParameters(parameters),
        origin: origin.length > 0 ? readOrigin(origin) : undefined,
        fromTrustedBuildSystem: call.fromTrustedBuildSystem,
    };
    return { submission, rest };
}
/** Field names ignore case; a part that `fields` does not name is refused. */
function validateParts(fields, parts) {
    const findSpelling = (name) => Object.keys(fields).find((field) => isSameName(field, name)) ?? name;
    const values = Object.fromEntries(parts.map(([name, value]) => [findSpelling(name), value]));
    return validate(dist/* strictObject */.rej(fields), values);
}
function readParameters(parts) {
    if (parts.length > MAX_PARAMETERS) {
        throw createFieldProblem('parameters', `A request takes at most ${MAX_PARAMETERS} parameters.`);
    }
    return Object.fromEntries(parts.map(([field, value]) => {
        const name = field.slice(PARAMETER_PREFIX.length);
        if (!PARAMETER_NAME.test(name)) {
            throw createFieldProblem(field, 'A name has 1 to 100 letters, digits, ".", "_" or "-".');
        }
        if (typeof value !== 'string')
            throw createFieldProblem(field, 'A parameter cannot be a file.');
        return [name, value];
    }));
}
function readOrigin(parts) {
    const fields = validateParts(ORIGIN, parts);
    const isPublic = fields['origin.repositoryData.isPublicRepository'];
    const settings = fields['origin.buildData.buildSettingsFile'];
    return {
        sourceControl: fields['origin.repositoryData.sourceControlManagementType'],
        repositoryUrl: fields['origin.repositoryData.url'],
        branch: fields['origin.repositoryData.branchName'],
        commit: fields['origin.repositoryData.commitId'],
        webUrl: fields['origin.repositoryData.webUrl'],
        commitWebUrl: fields['origin.repositoryData.commitWebUrl'],
        isPublicRepository: isPublic && isPublic === 'true',
        buildUrl: fields['origin.buildData.url'],
        buildSettingsFile: settings && { name: settings.name, text: settings.content.toString() },
    };
}

;// CONCATENATED MODULE: ./build/sandbox/sandbox.js












/**
 * Starts a local stand-in for the signing service, its GitHub connector and the workflow artifact
 * store. It listens on 127.0.0.1 only, and signs with a throwaway certificate.
 */
async function startSandbox(options = {}) {
    const organization = await createOrganization(options);
    const workflow = new Workflow(organization);
    const store = new ArtifactStore();
    const server = await listen(options.port ?? 0, [
        ...submitRoutes(organization, workflow),
        signHashRoute(organization, workflow),
        ...createRequestRoutes(organization, workflow),
        ...listRoutes(organization, workflow),
        ...createProjectRoutes(organization),
        ...createAccountRoutes(organization),
        createWebPageRoute(organization, workflow),
        ...createConnectorRoutes(organization, workflow, store),
        ...createTwirpRoutes(store),
        ...createBlobRoutes(store),
    ]);
    const { rsaKey, timestampAuthority } = organization;
    return {
        apiUrl: `${server.url}/Api`,
        connectorUrl: server.url + CONNECTOR_PATH,
        organizationId: organization.id,
        apiToken: organization.apiToken,
        trustedBuildSystemToken: organization.trustedBuildSystemToken,
        projectSlug: organization.project.slug,
        certificatePem: rsaKey.certificate.toString(),
        thumbprint: computeThumbprint(rsaKey.certificate),
        timestampCertificatePem: timestampAuthority.certificate.toString(),
        gpgPublicKey: openPgpPublicKey(rsaKey),
        gpgFingerprint: openPgpFingerprint(rsaKey).toString('hex').toUpperCase(),
        artifactStoreEnv: (jobId) => ({
            ACTIONS_RESULTS_URL: `${server.url}/`,
            ACTIONS_RUNTIME_TOKEN: store.issueToken(jobId),
        }),
        requests: () => workflow.listAll().map(takeSnapshot),
        artifacts: () => store.takeSnapshot(),
        addArtifact: (name, content, { archived }) => store.add(name, Buffer.from(content), archived),
        approve: (id) => workflow.approve(workflow.find(id)),
        deny: (id) => workflow.deny(workflow.find(id)),
        close: () => {
            workflow.stop();
            return server.close();
        },
    };
}

;// CONCATENATED MODULE: ./build/sandbox/index.js



/***/ })

};
