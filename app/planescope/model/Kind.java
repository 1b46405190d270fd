package planescope.model;

import java.util.List;
import java.util.Set;

/**
 * A kind as a plane serves it.
 *
 * @param versions the served versions, the server's preferred one first
 * @param aliases the singular and the short names
 * @param subresources such as "scale"
 */
public record Kind(
    KindId id,
    String name,
    boolean namespaced,
    List<String> versions,
    List<String> aliases,
    Set<String> verbs,
    Set<String> categories,
    Set<String> subresources) {
  public Kind {
    subresources = Set.copyOf(subresources);
    versions = List.copyOf(versions);
    aliases = List.copyOf(aliases);
    verbs = Set.copyOf(verbs);
    categories = Set.copyOf(categories);
  }

  public ResourceType in(String version) {
    return new ResourceType(id, version, name, namespaced);
  }

  public ResourceType preferred() {
    return in(versions.getFirst());
  }

  public boolean can(String verb) {
    return verbs.contains(verb);
  }

  /**
   * Whether deleting an owner or a Namespace can reach objects of this kind. Events expire anyway.
   */
  public boolean isCollected() {
    return can("list") && can("delete") && !id.plural().equals("events");
  }

  public List<String> shortNames() {
    return aliases.stream().filter(alias -> !alias.equalsIgnoreCase(name)).toList();
  }

  /** Whether kubectl would take {@code word} for this kind, alone or followed by the group. */
  public boolean answersTo(String word) {
    return hasOwnName(word) || aliases.stream().anyMatch(alias -> isSpelt(alias, word));
  }

  /** As {@link #answersTo}, without the short names. */
  public boolean hasOwnName(String word) {
    return isSpelt(id.plural(), word) || isSpelt(name, word);
  }

  private boolean isSpelt(String known, String word) {
    return word.equalsIgnoreCase(known)
        || word.equalsIgnoreCase(known + "." + id.group())
        || versions.stream()
            .anyMatch(version -> word.equalsIgnoreCase(known + "." + version + "." + id.group()));
  }

  /** The plural with the kind's own capitals, such as ServiceImports. */
  public String title() {
    return title(name, id.plural());
  }

  static String title(String name, String plural) {
    int shared = 0;
    while (shared < Math.min(name.length(), plural.length())
        && Character.toLowerCase(name.charAt(shared)) == plural.charAt(shared)) {
      shared++;
    }
    return shared < name.length() - 1 ? name : name.substring(0, shared) + plural.substring(shared);
  }
}
