package planescope.validation.builtin;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Security contexts, the host's namespaces, and what each operating system allows. */
final class SecurityRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "PodSpec",
          SecurityRules::checkPod,
          "SecurityContext",
          SecurityRules::checkContext,
          "SeccompProfile",
          SecurityRules::checkProfile,
          "AppArmorProfile",
          SecurityRules::checkProfile);
  static final String APP_ARMOR = "container.apparmor.security.beta.kubernetes.io/";

  private static final String POD_SECCOMP = "seccomp.security.alpha.kubernetes.io/pod";
  private static final String SECCOMP = "container.seccomp.security.alpha.kubernetes.io/";
  private static final List<String> LINUX_ONLY =
      List.of(
          "appArmorProfile",
          "seLinuxOptions",
          "seccompProfile",
          "fsGroup",
          "fsGroupChangePolicy",
          "sysctls",
          "runAsUser",
          "runAsGroup",
          "supplementalGroups",
          "supplementalGroupsPolicy",
          "seLinuxChangePolicy",
          "capabilities",
          "readOnlyRootFilesystem",
          "privileged",
          "allowPrivilegeEscalation",
          "procMount");
  private static final Pattern IPC_SYSCTL =
      Pattern.compile(
          "kernel[./](sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)|fs[./]mqueue[./].*");

  private SecurityRules() {}

  private static void checkProfile(Field profile) {
    profile
        .at("localhostProfile")
        .requireOnly(profile.at("type").is("Localhost"), "where the type is Localhost");
  }

  private static void checkContext(Field context) {
    var escalation = context.at("allowPrivilegeEscalation");
    escalation.refuseIf(
        escalation.isFalse()
            && (context.at("privileged").isTrue()
                || context.at("capabilities.add").texts().contains("CAP_SYS_ADMIN")),
        "This can't be false in a container that is privileged or adds CAP_SYS_ADMIN.");
  }

  private static void checkPod(Field spec) {
    var containers = PodRules.containersOf(spec);
    if (spec.at("hostUsers").isFalse()) {
      Stream.concat(
              Stream.of("hostNetwork", "hostPID", "hostIPC").map(spec::at),
              containers.stream().map(container -> container.at("volumeDevices")))
          .forEach(field -> field.forbid("This can't be used where hostUsers is false."));
    } else {
      containers.stream()
          .map(container -> container.at("securityContext.procMount"))
          .forEach(
              mount -> mount.refuseIf(mount.is("Unmasked"), "Unmasked needs hostUsers: false."));
    }
    spec.at("shareProcessNamespace")
        .refuseIf(
            spec.at("shareProcessNamespace").isTrue() && spec.at("hostPID").isTrue(),
            "This can't be true together with hostPID.");
    for (var sysctl : spec.at("securityContext.sysctls").items()) {
      var name = sysctl.at("name");
      name.refuseIf(
          spec.at("hostNetwork").isTrue() && name.text().matches("net[./].*"),
          "A network sysctl can't be set on the host's network.");
      name.refuseIf(
          spec.at("hostIPC").isTrue() && IPC_SYSCTL.matcher(name.text()).matches(),
          "An IPC sysctl can't be set together with hostIPC.");
    }
    checkSystem(
        spec,
        Stream.concat(Stream.of(spec), containers.stream())
            .map(holder -> holder.at("securityContext"))
            .toList());
    checkHostProcess(spec, containers);
  }

  private static void checkSystem(Field spec, List<Field> contexts) {
    if (spec.at("os.name").is("linux")) {
      contexts.forEach(
          context -> context.at("windowsOptions").forbid("A Linux Pod can't have this field."));
    } else if (spec.at("os.name").is("windows")) {
      Stream.concat(
              Stream.of("hostUsers", "hostPID", "hostIPC", "shareProcessNamespace", "resources")
                  .map(spec::at),
              contexts.stream().flatMap(context -> LINUX_ONLY.stream().map(context::at)))
          .forEach(field -> field.forbid("A Windows Pod can't have this field."));
    }
  }

  private static void checkHostProcess(Field spec, List<Field> containers) {
    var path = "securityContext.windowsOptions.hostProcess";
    var ofPod = spec.at(path);
    long count = 0;
    for (var container : containers) {
      var own = container.at(path);
      own.refuseIf(
          own.isSet() && ofPod.isSet() && own.isTrue() != ofPod.isTrue(),
          "This must agree with the Pod's hostProcess.");
      count += (own.isSet() ? own : ofPod).isTrue() ? 1 : 0;
    }
    if (count > 0) {
      spec.at("containers")
          .refuseIf(count < containers.size(), "If one container is a host process, all must be.");
      spec.at("hostNetwork").require("in a Pod of host processes");
    }
  }

  /** The annotations that named profiles before there were fields for them. */
  static void checkAnnotations(Field pod, boolean mustMatchFields) {
    var annotations = pod.at("metadata.annotations");
    if (!annotations.isSet()) {
      return;
    }
    var spec = pod.at("spec");
    var containers = PodRules.containersOf(spec);
    var names = PodRules.namesOf(containers);
    for (var annotation : annotations.children()) {
      var text = annotation.text();
      if (annotation.name().equals(POD_SECCOMP) || annotation.name().startsWith(SECCOMP)) {
        annotation.refuseIf(
            !text.matches("runtime/default|docker/default|unconfined")
                && !(text.startsWith("localhost/")
                    && Form.RELATIVE_PATH.fits(text.substring("localhost/".length()))),
            "A seccomp profile is runtime/default, unconfined or localhost/PATH.");
      } else if (annotation.name().startsWith(APP_ARMOR)) {
        annotation.refuseIf(
            !names.contains(annotation.name().substring(APP_ARMOR.length())),
            "The Pod has no container of this name.");
        annotation.refuseIf(
            !text.matches("(?s)|runtime/default|unconfined|localhost/.*"),
            "An AppArmor profile is runtime/default, unconfined or localhost/NAME.");
      }
    }
    if (mustMatchFields) {
      requireMatch(annotations.child(POD_SECCOMP), spec.at("securityContext.seccompProfile"));
      for (var container : containers) {
        var name = container.at("name").text();
        requireMatch(
            annotations.child(SECCOMP + name), container.at("securityContext.seccompProfile"));
        // A Pod's own annotation is copied into the container's field, and then agrees with it.
        var holder =
            container.has("securityContext.appArmorProfile") || pod.path().isRoot()
                ? container
                : spec;
        requireMatch(
            annotations.child(APP_ARMOR + name), holder.at("securityContext.appArmorProfile"));
      }
    }
  }

  private static void requireMatch(Field annotation, Field profile) {
    var wanted =
        switch (profile.at("type").text()) {
          case "Unconfined" -> List.of("unconfined");
          case "RuntimeDefault" -> List.of("runtime/default", "docker/default");
          case "Localhost" -> List.of("localhost/" + profile.at("localhostProfile").text());
          default -> List.of(annotation.text());
        };
    annotation.refuseIf(
        annotation.isSet() && !wanted.contains(annotation.text()),
        "This annotation must agree with " + profile.path() + ".");
  }
}
