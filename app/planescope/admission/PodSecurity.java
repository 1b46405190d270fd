package planescope.admission;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** The Pod Security Standards, at the levels and versions that a namespace's labels name. */
final class PodSecurity {
  private static final String LABEL = "pod-security.kubernetes.io/";
  private static final Map<KindId, String> TEMPLATES =
      Map.of(
          KindId.PODS,
          "",
          new KindId("", "podtemplates"),
          "template",
          new KindId("", "replicationcontrollers"),
          "spec.template",
          KindId.DEPLOYMENTS,
          "spec.template",
          KindId.REPLICA_SETS,
          "spec.template",
          KindId.STATEFUL_SETS,
          "spec.template",
          KindId.DAEMON_SETS,
          "spec.template",
          KindId.JOBS,
          "spec.template",
          KindId.CRON_JOBS,
          "spec.jobTemplate.spec.template");
  private static final Set<String> DEFAULT_CAPABILITIES =
      Set.of(
          "AUDIT_WRITE",
          "CHOWN",
          "DAC_OVERRIDE",
          "FOWNER",
          "FSETID",
          "KILL",
          "MKNOD",
          "NET_BIND_SERVICE",
          "SETFCAP",
          "SETGID",
          "SETPCAP",
          "SETUID",
          "SYS_CHROOT");
  private static final Set<String> SAFE_VOLUMES =
      Set.of(
          "name",
          "configMap",
          "csi",
          "downwardAPI",
          "emptyDir",
          "ephemeral",
          "image",
          "persistentVolumeClaim",
          "projected",
          "secret");

  /** Each with the first version of the standard that allows it. */
  private static final Map<String, Integer> SAFE_SYSCTLS =
      Map.ofEntries(
          Map.entry("kernel.shm_rmid_forced", 0),
          Map.entry("net.ipv4.ip_local_port_range", 0),
          Map.entry("net.ipv4.tcp_syncookies", 0),
          Map.entry("net.ipv4.ping_group_range", 0),
          Map.entry("net.ipv4.ip_unprivileged_port_start", 0),
          Map.entry("net.ipv4.ip_local_reserved_ports", 27),
          Map.entry("net.ipv4.tcp_keepalive_time", 29),
          Map.entry("net.ipv4.tcp_fin_timeout", 29),
          Map.entry("net.ipv4.tcp_keepalive_intvl", 29),
          Map.entry("net.ipv4.tcp_keepalive_probes", 29),
          Map.entry("net.ipv4.tcp_rmem", 32),
          Map.entry("net.ipv4.tcp_wmem", 32));

  private final JsonNode object;
  private final FieldPath pod;
  private final int minor;

  /** What each offending field would have to be, as the rest of a sentence. */
  private final Map<FieldPath, String> faults = new LinkedHashMap<>();

  private PodSecurity(JsonNode object, FieldPath pod, int minor) {
    this.object = object;
    this.pod = pod;
    this.minor = minor;
  }

  static boolean covers(Request request) {
    boolean isPod = request.type().id().equals(KindId.PODS);
    // Of a Pod's updates, the server looks only at those that change an image.
    return TEMPLATES.containsKey(request.type().id())
        && !(isPod
            && request
                .stored()
                .filter(
                    old ->
                        old.json()
                            .path("spec")
                            .findValues("image")
                            .equals(request.object().json().path("spec").findValues("image")))
                .isPresent());
  }

  static List<Problem> check(Request request, Resource namespace, int serverMinor) {
    var problems = new LinkedHashMap<FieldPath, Problem>();
    var pod = FieldPath.parse(TEMPLATES.getOrDefault(request.type().id(), ""));
    for (var mode : List.of("enforce", "warn")) {
      var level = namespace.labels().getOrDefault(LABEL + mode, "privileged");
      var version = namespace.labels().getOrDefault(LABEL + mode + "-version", "");
      var standard =
          new PodSecurity(
              request.object().json(),
              pod,
              version.matches("v1\\.\\d{1,4}")
                  ? Math.min(serverMinor, Integer.parseInt(version.substring(3)))
                  : serverMinor);
      if (!level.equals("privileged")) {
        standard.checkBaseline();
        if (!level.equals("baseline")) {
          standard.checkRestricted();
        }
      }
      boolean isEnforced = mode.equals("enforce");
      var consequence =
          !isEnforced
              ? " The namespace only warns of this."
              : pod.isRoot() ? "" : " The server accepts this object, but will refuse its Pods.";
      standard.faults.forEach(
          (path, fault) ->
              problems.putIfAbsent(
                  path,
                  new Problem(
                      isEnforced && pod.isRoot()
                          ? Problem.Severity.ERROR
                          : Problem.Severity.WARNING,
                      path,
                      "The Pod Security level "
                          + level
                          + " of the namespace "
                          + namespace.name()
                          + " "
                          + fault
                          + "."
                          + consequence,
                      Remedy.NONE)));
    }
    return List.copyOf(problems.values());
  }

  private static FieldPath below(FieldPath path, String names) {
    return new FieldPath(
        Stream.concat(path.steps().stream(), FieldPath.parse(names).steps().stream()).toList());
  }

  private List<FieldPath> items(FieldPath path, String names) {
    var list = below(path, names);
    return IntStream.range(0, list.in(object).size()).mapToObj(list::index).toList();
  }

  private List<FieldPath> containers() {
    return Stream.of("initContainers", "containers", "ephemeralContainers")
        .flatMap(list -> items(pod, "spec." + list).stream())
        .toList();
  }

  private List<FieldPath> contexts() {
    return Stream.concat(Stream.of(pod.field("spec")), containers().stream())
        .map(holder -> holder.field("securityContext"))
        .toList();
  }

  /** An absent value reads as empty. */
  private void allow(FieldPath path, String names, String pattern, String fault) {
    var field = below(path, names);
    if (!Json.text(field.in(object)).matches(pattern)) {
      faults.put(field, fault);
    }
  }

  private void checkBaseline() {
    Stream.of("hostNetwork", "hostPID", "hostIPC")
        .forEach(
            name -> allow(pod, "spec." + name, "|false", "forbids sharing the host's namespaces"));
    items(pod, "spec.volumes")
        .forEach(volume -> allow(volume, "hostPath.path", "", "forbids hostPath volumes"));
    for (var sysctl : items(pod, "spec.securityContext.sysctls")) {
      if (SAFE_SYSCTLS.getOrDefault(Json.text(sysctl.in(object), "name"), Integer.MAX_VALUE)
          > minor) {
        faults.put(sysctl.field("name"), "forbids this sysctl");
      }
    }
    var annotations = below(pod, "metadata.annotations");
    Json.textMap(annotations.in(object))
        .forEach(
            (key, value) -> {
              if (key.startsWith("container.apparmor.security.beta.kubernetes.io/")
                  && !value.matches("|runtime/default|localhost/.*")) {
                faults.put(annotations.key(key), "forbids this AppArmor profile");
              } else if (minor < 19
                  && key.matches("(container\\.)?seccomp\\.security\\.alpha\\.kubernetes\\.io/.*")
                  && value.equals("unconfined")) {
                faults.put(annotations.key(key), "forbids this seccomp profile");
              }
            });
    for (var context : contexts()) {
      allow(context, "privileged", "|false", "forbids privileged containers");
      allow(context, "windowsOptions.hostProcess", "|false", "forbids host processes");
      allow(
          context,
          "procMount",
          isRelaxed() ? ".*" : "|Default",
          "allows only the default procMount");
      allow(
          context,
          "appArmorProfile.type",
          "|RuntimeDefault|Localhost",
          "forbids this AppArmor profile");
      allow(
          context,
          "seccompProfile.type",
          minor < 19 ? ".*" : "|RuntimeDefault|Localhost",
          "forbids this seccomp profile");
      allow(
          context,
          "seLinuxOptions.type",
          "|container_(init_|kvm_)?t" + (minor >= 31 ? "|container_engine_t" : ""),
          "forbids this SELinux type");
      Stream.of("user", "role")
          .forEach(
              name -> allow(context, "seLinuxOptions." + name, "", "forbids an SELinux " + name));
      items(context, "capabilities.add")
          .forEach(
              capability ->
                  allow(
                      capability,
                      "",
                      String.join("|", DEFAULT_CAPABILITIES),
                      "forbids adding this capability"));
    }
    for (var container : containers()) {
      items(container, "ports")
          .forEach(port -> allow(port, "hostPort", "|0", "forbids host ports"));
      for (var handler :
          minor < 34
              ? List.<String>of()
              : List.of(
                  "livenessProbe",
                  "readinessProbe",
                  "startupProbe",
                  "lifecycle.postStart",
                  "lifecycle.preStop")) {
        Stream.of(".httpGet.host", ".tcpSocket.host")
            .forEach(
                host -> allow(container, handler + host, "", "forbids a host in probes and hooks"));
      }
    }
  }

  /** From 1.35, a Pod in a user namespace of its own may be root there. */
  private boolean isRelaxed() {
    return minor >= 35 && Json.text(below(pod, "spec.hostUsers").in(object)).equals("false");
  }

  private void checkRestricted() {
    for (var volume : items(pod, "spec.volumes")) {
      volume.in(object).propertyNames().stream()
          .filter(source -> !SAFE_VOLUMES.contains(source) && !source.equals("hostPath"))
          .forEach(source -> faults.put(volume.field(source), "forbids " + source + " volumes"));
    }
    var ofPod = below(pod, "spec.securityContext");
    for (var context : contexts()) {
      allow(context, "procMount", "|Default", "allows only the default procMount");
      if (!isRelaxed()) {
        allow(context, "runAsUser", minor < 23 ? ".*" : "(?!0$).*", "forbids the user 0");
        allow(
            context,
            "runAsNonRoot",
            context.equals(ofPod) || Json.isTrue(ofPod.in(object), "runAsNonRoot")
                ? "|true"
                : "true",
            "needs runAsNonRoot: true, on the Pod or on each container");
      }
    }
    if (minor >= 25 && Json.text(below(pod, "spec.os.name").in(object)).equals("windows")) {
      return;
    }
    for (var container : containers()) {
      var context = container.field("securityContext");
      allow(
          context,
          "allowPrivilegeEscalation",
          minor < 8 ? ".*" : "false",
          "needs allowPrivilegeEscalation: false");
      if (minor >= 19 && !ofPod.in(object).has("seccompProfile")) {
        allow(
            context,
            "seccompProfile.type",
            "RuntimeDefault|Localhost",
            "needs a seccompProfile of the type RuntimeDefault or Localhost, on the Pod or on each container");
      }
      if (minor >= 22) {
        items(context, "capabilities.add")
            .forEach(
                capability ->
                    allow(
                        capability, "", "NET_BIND_SERVICE", "allows adding only NET_BIND_SERVICE"));
        if (!Json.texts(context.in(object), "capabilities", "drop").contains("ALL")) {
          faults.put(below(context, "capabilities.drop"), "needs capabilities.drop: [ALL]");
        }
      }
    }
  }
}
