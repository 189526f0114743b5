import * as v from 'valibot';
import { type FormFile, type FormPart, readForm } from '../server/form.js';
import { invalidField, validate } from '../server/problem.js';
import { sameName } from '../organization.js';
import type { Submission } from '../requests/request.js';
import type { SandboxOrigin } from '../types.js';
import type { ApiCall } from './api-route.js';
import { cancellationSeconds, filledText, link, longText, MAX_PARAMETERS, slug } from './fields.js';

export const filePart = v.custom<FormFile>(
  (part) => Boolean((part as Partial<FormFile>).name),
  'The field must be a file part with a file name.',
);

const COMMON = {
  projectSlug: slug,
  signingPolicySlug: slug,
  artifactConfigurationSlug: v.optional(slug),
  description: v.optional(longText),
  cancellationTimeoutInSeconds: v.optional(
    v.pipe(v.string(), v.digits(), v.transform(Number), cancellationSeconds),
  ),
};

const ORIGIN = {
  'origin.repositoryData.sourceControlManagementType': filledText,
  'origin.repositoryData.url': link,
  'origin.repositoryData.branchName': filledText,
  'origin.repositoryData.commitId': filledText,
  'origin.repositoryData.webUrl': v.optional(link),
  'origin.repositoryData.commitWebUrl': v.optional(link),
  'origin.repositoryData.isPublicRepository': v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.picklist(['true', 'false'])),
  ),
  'origin.buildData.url': v.optional(link),
  'origin.buildData.buildSettingsFile': v.optional(filePart),
};

const PARAMETER_PREFIX = 'parameters.';

interface SubmitForm {
  submission: Omit<Submission, 'fileName'>;
  /** The parts that are left for the route to check. */
  rest: FormPart[];
}

/** Reads the fields that the three multipart submits share. */
export async function readSubmitForm(call: ApiCall): Promise<SubmitForm> {
  const rest = await readForm(call.message);
  const take = (belongs: (name: string) => boolean): FormPart[] => {
    const taken = rest.filter(([name]) => belongs(name.toLowerCase()));
    for (const part of taken) rest.splice(rest.indexOf(part), 1);
    return taken;
  };
  const common = take((name) => Object.keys(COMMON).some((field) => sameName(field, name)));
  const origin = take((name) => name.startsWith('origin.'));
  const parameters = take((name) => name.startsWith(PARAMETER_PREFIX));
  const submission = {
    ...validateParts(COMMON, common),
    via: 'api' as const,
    parameters: readParameters(parameters),
    origin: origin.length > 0 ? readOrigin(origin) : undefined,
    fromTrustedBuildSystem: call.fromTrustedBuildSystem,
  };
  return { submission, rest };
}

/** Field names ignore case; a part that `fields` does not name is refused. */
export function validateParts<Fields extends v.ObjectEntries>(
  fields: Fields,
  parts: FormPart[],
): v.InferOutput<v.StrictObjectSchema<Fields, undefined>> {
  const spelled = (name: string): string =>
    Object.keys(fields).find((field) => sameName(field, name)) ?? name;
  const values = Object.fromEntries(parts.map(([name, value]) => [spelled(name), value]));
  return validate(v.strictObject(fields), values);
}

function readParameters(parts: FormPart[]): Record<string, string> {
  if (parts.length > MAX_PARAMETERS) {
    throw invalidField('parameters', `A request takes at most ${MAX_PARAMETERS} parameters.`);
  }
  return Object.fromEntries(
    parts.map(([field, value]) => {
      const name = field.slice(PARAMETER_PREFIX.length);
      if (!/^[\w-]{1,100}$/.test(name)) {
        throw invalidField(field, 'A name has 1 to 100 letters, digits, "_" or "-".');
      }
      if (typeof value !== 'string') throw invalidField(field, 'A parameter cannot be a file.');
      return [name, value];
    }),
  );
}

function readOrigin(parts: FormPart[]): SandboxOrigin {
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
