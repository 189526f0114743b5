import * as v from 'valibot';

export const slug = v.pipe(
  v.string(),
  v.regex(/^(?!\.\.?$)[\w.-]{1,100}$/, 'A slug has 1 to 100 letters, digits, ".", "_" or "-".'),
);
export const longText = v.pipe(v.string(), v.maxLength(5000));
export const filledText = v.pipe(longText, v.nonEmpty());
export const link = v.pipe(longText, v.url('The value is not an absolute URL.'));
export const uuid = v.pipe(v.string(), v.uuid());
export const sha256 = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/i, 'A hash has 64 hex digits.'));
export const cancellationSeconds = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.maxValue(31_536_000),
);

export const MAX_PARAMETERS = 20;
