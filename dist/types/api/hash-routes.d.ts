export interface HashSigningRequest {
    projectSlug: string;
    signingPolicySlug: string;
    artifactConfigurationSlug?: string | undefined;
    description?: string | undefined;
    hashSigningData: {
        /** In Base64. */
        hash: string;
        metadata?: {
            sourceProcess: SourceProcess;
        };
    } & ({
        signatureAlgorithm: 'Rsa';
        rsaOptions: {
            paddingMode: 'Pkcs1' | 'Pss';
        } & ({
            hashAlgorithmName: 'Sha1' | 'Sha256' | 'Sha384' | 'Sha512';
        } | {
            hashAlgorithmOid: string;
        });
    } | {
        signatureAlgorithm: 'Ecdsa';
        ecdsaOptions: {
            signatureFormat: 'Ieee' | 'Asn1';
        };
    });
}
/** Who asked for a signature. The service keeps and shows it, so it must hold no secret. */
export interface SourceProcess {
    commandLine?: string;
    user?: string;
    operatingSystem?: {
        type: string;
        version: string;
        architecture: string;
    };
}
export interface HashSigningResponse {
    signingRequestId: string;
    webLink: string | undefined;
    /** In Base64. */
    signature: string;
}
/** A policy that the token's user may submit to, with its key. */
export interface SubmittablePolicy {
    projectSlug: string;
    signingPolicySlug: string;
    signingPolicyId?: string | null | undefined;
    keyType?: string | null | undefined;
    keySizeInBits?: number | null | undefined;
    /** The X.509 certificate, in Base64. */
    certificateBytes?: string | null | undefined;
    /** In Base64. */
    publicKeyBytes?: string | null | undefined;
    rsaParameters?: {
        modulus: string;
        publicExponent: string;
    } | null | undefined;
}
