package planescope.model;

import java.util.regex.Pattern;

/** Tells what may hold a Secret's content, which must reach no file. */
public final class Secrets {
  private static final Pattern TOP_LEVEL_SECRET =
      Pattern.compile(
          "(?m)^[\"']?(kind[\"']?\\s*:\\s*[\"']?(?i:secret(list)?)\\b|stringData[\"']?\\s*:)");
  private static final Pattern ANY_SECRET =
      Pattern.compile("kind[\\\\\"']*\\s*:\\s*[\\\\\"']*(?i:secret(list)?)\\b");
  private static final Pattern CONTENT_FIELD =
      Pattern.compile("\\b(data|stringData)[\\\\\"']*\\s*:");

  private Secrets() {}

  public static boolean isSecret(ResourceType type) {
    return type.kind().equals("Secret") && type.id().group().isEmpty();
  }

  public static boolean isSecret(Resource object) {
    return object.kind().equals("Secret") && object.apiVersion().group().isEmpty();
  }

  /** Also true of an object with a Secret inside it, such as a wrapper for another cluster. */
  public static boolean mayBeIn(Resource object) {
    return isSecret(object) || mayBeIn(object.json().toString());
  }

  /** For text that need not parse. */
  public static boolean mayBeIn(String text) {
    return TOP_LEVEL_SECRET.matcher(text).find()
        || (ANY_SECRET.matcher(text).find() && CONTENT_FIELD.matcher(text).find());
  }
}
