import { DOMParser, onErrorStopParsing, type Element as XmlElement } from '@xmldom/xmldom';

const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';

export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
}

export interface Configuration {
  xml: string;
  parameters: Element[];
  /** The element that describes the artifact as a whole. */
  root: Element;
}

export function parseConfiguration(xml: string): Configuration {
  const document = parseXml(xml);
  if (document?.localName !== 'artifact-configuration' || document.namespaceURI !== NAMESPACE) {
    throw new Error(
      `An artifact configuration starts with <artifact-configuration xmlns="${NAMESPACE}">.`,
    );
  }
  const { children } = toElement(document);
  const [root, ...others] = children.filter(({ name }) => name !== 'parameters');
  if (!root || others.length > 0) {
    throw new Error('An artifact configuration holds exactly one file element.');
  }
  const parameters = children.find(({ name }) => name === 'parameters')?.children ?? [];
  return { xml, parameters, root };
}

function parseXml(xml: string): XmlElement | null {
  try {
    const parser = new DOMParser({ onError: onErrorStopParsing });
    return parser.parseFromString(xml.replace(/^\uFEFF/, ''), 'text/xml').documentElement;
  } catch (cause) {
    throw new Error(`The artifact configuration is not XML: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function toElement(node: XmlElement): Element {
  return {
    name: node.localName ?? node.tagName,
    attributes: Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value])),
    children: Array.from(node.childNodes)
      .filter((child): child is XmlElement => child.nodeType === child.ELEMENT_NODE)
      .map(toElement),
  };
}
