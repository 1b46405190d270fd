package planescope.validation.builtin;

import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The sources of a Pod's volumes and of PersistentVolumes. */
final class VolumeRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "Volume", volume -> checkSource(volume, Set.of("name"), volume.at("name")),
          "ProjectedVolumeSource", VolumeRules::checkProjection,
          "PersistentVolumeClaimTemplate", VolumeRules::checkTemplate,
          "ISCSIVolumeSource", VolumeRules::checkIscsi,
          "ISCSIPersistentVolumeSource", VolumeRules::checkIscsi,
          "FCVolumeSource", VolumeRules::checkFibreChannel,
          "AzureDiskVolumeSource", VolumeRules::checkAzureDisk);

  private VolumeRules() {}

  /** Each field but {@code others} is a source. */
  static void checkSource(Field volume, Set<String> others, Field name) {
    OwnKeywords.checkChoice(
        volume,
        volume.schema().properties().keySet().stream()
            .filter(field -> !others.contains(field))
            .toList(),
        1,
        1);
    var portal = volume.at("iscsi.targetPortal");
    portal.refuseIf(
        volume.has("iscsi.initiatorName") && name.text().length() + portal.text().length() > 63,
        "With an initiatorName, the volume's name and the portal may take 63 characters together.");
  }

  private static void checkProjection(Field projection) {
    var paths = new ArrayList<Field>();
    for (var source : projection.at("sources").items()) {
      Stream.of("secret", "configMap", "downwardAPI")
          .flatMap(name -> source.at(name + ".items").items().stream())
          .forEach(item -> paths.add(item.at("path")));
    }
    Field.requireUnique(paths, Field::text, "Another file of this volume has the same path.");
  }

  private static void checkTemplate(Field template) {
    for (var field : template.at("metadata").children()) {
      if (!Set.of("labels", "annotations").contains(field.name())
          && !(field.name().equals("generation") && field.is("0"))) {
        field.forbid("A claim template's metadata can have only labels and annotations.");
      }
    }
  }

  private static void checkIscsi(Field iscsi) {
    if (iscsi.at("chapAuthDiscovery").isTrue() || iscsi.at("chapAuthSession").isTrue()) {
      iscsi.at("secretRef").require("for CHAP authentication");
    }
  }

  private static void checkFibreChannel(Field channel) {
    if (channel.has("targetWWNs")) {
      var lun = channel.at("lun");
      lun.require("beside targetWWNs");
      lun.refuseIf(lun.number() < 0 || lun.number() > 255, "The lun must be from 0 to 255.");
    }
  }

  private static void checkAzureDisk(Field disk) {
    var start = disk.at("kind").is("Managed") ? "/subscriptions/" : "https://";
    disk.at("diskURI")
        .refuseIf(
            disk.has("diskURI") && !disk.at("diskURI").text().startsWith(start),
            "For this kind of disk, the URI must start with " + start + ".");
  }
}
