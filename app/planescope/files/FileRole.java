package planescope.files;

/** What a file is for, which says how far it can be checked. */
public enum FileRole {
  MANIFEST,
  /** YAML for another tool, such as a kustomization, its patches or Helm's values. */
  OTHER,
  /** Not YAML until Helm has rendered it. */
  TEMPLATE
}
