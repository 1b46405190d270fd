package planescope.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.schema.BundledSchemas;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kubeconfigs;
import planescope.testing.Servers;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.validation.Admission;
import planescope.validation.Validator;
import planescope.validation.cel.Budget;
import planescope.validation.cel.Evaluation;
import planescope.validation.cel.PolicyScope;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Seeded objects under real policies and Pod Security levels, sent to a real server and to the
 * validator.
 */
class AdmissionTest {
  private static final String CONFIG_MAPS =
      "{apiGroups: [''], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [configmaps]}";
  private static final String DEPLOYMENTS =
      "{apiGroups: [apps], apiVersions: ['*'], operations: ['*'], resources: ['*']}";
  private static final List<String> POD_PARTS =
      List.of(
          "hostNetwork: true",
          "hostPID: false",
          "hostIPC: true",
          "hostUsers: false",
          "os: {name: linux}",
          "volumes: [{name: v, hostPath: {path: /a}}]",
          "volumes: [{name: v, nfs: {server: a, path: /a}}]",
          "volumes: [{name: v}]");
  private static final List<String> POD_CONTEXT =
      List.of(
          "runAsNonRoot: false",
          "runAsUser: 0",
          "runAsUser: 10",
          "seccompProfile: {type: Unconfined}",
          "appArmorProfile: {type: Unconfined}",
          "sysctls: [{name: kernel.shm_rmid_forced, value: '1'}]",
          "sysctls: [{name: net.ipv4.tcp_rmem, value: '1'}]",
          "sysctls: [{name: kernel.msgmax, value: '1'}]",
          "seLinuxOptions: {type: container_engine_t}",
          "seLinuxOptions: {user: a}",
          "seLinuxOptions: {level: s0}",
          "runAsNonRoot: null",
          "seccompProfile: null");
  private static final List<String> CONTAINER_PARTS =
      List.of(
          "ports: [{containerPort: 80}]",
          "ports: [{containerPort: 80, hostPort: 80}]",
          "livenessProbe: {tcpSocket: {port: 80, host: db.example}}",
          "lifecycle: {preStop: {httpGet: {port: 80, host: db.example}}}");
  private static final List<String> CONTAINER_CONTEXT =
      List.of(
          "privileged: true, allowPrivilegeEscalation: null",
          "allowPrivilegeEscalation: true",
          "runAsNonRoot: true",
          "runAsNonRoot: false",
          "runAsUser: 0",
          "capabilities: {add: [CHOWN]}",
          "capabilities: {add: [NET_BIND_SERVICE]}",
          "capabilities: {add: [NET_RAW]}",
          "capabilities: {drop: [KILL]}",
          "procMount: Unmasked",
          "seccompProfile: {type: RuntimeDefault}",
          "seccompProfile: {type: Unconfined}");

  private final ApiServer server = Servers.forValidation();
  private final Admin admin = server.admin();
  private final Random random = new Random(Long.getLong("seed", 5));
  private final List<String> disagreements = new ArrayList<>();
  private final Map<Boolean, Integer> tally = new HashMap<>();
  private final List<String> made = new ArrayList<>();
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  @AfterEach
  void removeThePolicies() {
    made.forEach(path -> admin.send("DELETE", path, ""));
  }

  private String namespace(String labels) {
    var name = Admin.unique("admit");
    admin.create(
        "{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {%s}}}"
            .formatted(name, labels));
    return name;
  }

  /** Its binding covers only the namespaces with the label, so that no other test meets it. */
  private void policy(String name, String rule, String spec, String binding) {
    var head = "apiVersion: admissionregistration.k8s.io/v1, metadata: {name: %s}".formatted(name);
    made.add(
        admin.create(
            "{%s, kind: ValidatingAdmissionPolicy, spec: {matchConstraints: {namespaceSelector: {matchExpressions: [{key: guarded, operator: Exists}]}, resourceRules: [%s]}, %s}}"
                .formatted(head, rule, spec)));
    made.add(
        admin.create(
            "{%s, kind: ValidatingAdmissionPolicyBinding, spec: {policyName: %s, %s}}"
                .formatted(
                    head,
                    name,
                    binding.contains("validationActions")
                        ? binding
                        : "validationActions: [Deny], " + binding)));
  }

  private Catalog catalog(String user) {
    return sources.catalog(folder.resolve(user), server.url(), server.token(user));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private JsonNode sometimes(String base, List<String> parts) {
    return Json.patched(
        Values.yaml("{" + base + "}"),
        Values.yaml("{" + (random.nextInt(3) == 0 ? pick(parts) : "") + "}"));
  }

  private List<Problem> check(
      Catalog catalog, Admission admission, Resource object, Optional<Resource> stored) {
    return Validator.check(
        BundledSchemas.find(object.apiVersion(), object.kind(), catalog.plane().serverVersion())
            .orElseThrow(),
        object,
        stored,
        admission);
  }

  private Admin.Reply send(Resource object, boolean isUpdate) {
    var path =
        Admin.pathOf(
                BundledSchemas.find(object.apiVersion(), object.kind(), "").orElseThrow().type())
            .replace("/default/", "/" + object.namespace() + "/");
    return admin.send(
        isUpdate ? "PUT" : "POST",
        path + (isUpdate ? "/" + object.name() : "") + "?dryRun=All",
        object.json().toString());
  }

  private void compare(
      Catalog catalog, Admission admission, Resource object, Optional<Resource> stored) {
    var reply = send(object, stored.isPresent());
    var problems = check(catalog, admission, object, stored);
    boolean accepted = reply.status() < 300;
    tally.merge(accepted, 1, Integer::sum);
    var named = reply.body().replaceFirst("(?s).*ValidatingAdmissionPolicy '([^']+)'.*|.*", "$1");
    if (problems.stream().noneMatch(Problem::isError) != accepted
        || (!accepted
            && problems.stream().noneMatch(problem -> problem.message().contains(named)))) {
      disagreements.add(
          "%n%s; server: %s; we: %s"
              .formatted(
                  object.json(),
                  Json.text(Json.parse(reply.body()), "message"),
                  problems.stream().map(Problem::message).toList()));
    }
  }

  private void assertAgreed() {
    assertThat(disagreements).isEmpty();
    assertThat(tally).hasSize(2).allSatisfy((_, count) -> assertThat(count).isGreaterThan(80));
  }

  @Test
  void podSecurityGetsTheServersVerdict() {
    var namespaces =
        Stream.of(
                "baseline",
                "restricted",
                "privileged",
                "baseline v1.30",
                "restricted v1.21",
                "restricted v1.24")
            .map(level -> level.split(" ", -1))
            .map(
                level ->
                    namespace(
                        "pod-security.kubernetes.io/enforce: "
                            + level[0]
                            + (level.length > 1
                                ? ", pod-security.kubernetes.io/enforce-version: " + level[1]
                                : "")))
            .toList();
    var catalog = catalog("admin");
    var admission = new ClusterAdmission(catalog);
    for (int i = 0; i < 500; i++) {
      var container = (ObjectNode) sometimes("name: c, image: i", CONTAINER_PARTS);
      container.set(
          "securityContext",
          sometimes(
              "allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}", CONTAINER_CONTEXT));
      var pod =
          Values.resource(
                  "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: %s}}"
                      .formatted(pick(namespaces)))
              .copy();
      var spec = (ObjectNode) sometimes("", POD_PARTS);
      spec.set(
              "securityContext",
              sometimes("runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}", POD_CONTEXT))
          .putArray("containers")
          .add(container);
      compare(catalog, admission, new Resource(pod.set("spec", spec)), Optional.empty());
    }
    assertAgreed();

    var workload = deployment(namespaces.get(1), "");
    assertThat(send(workload, false).status()).isEqualTo(201);
    assertThat(check(catalog, admission, workload, Optional.empty()))
        .hasSize(4)
        .noneMatch(Problem::isError)
        .allMatch(
            problem ->
                problem
                    .message()
                    .matches(
                        "The Pod Security level restricted of the namespace .* will refuse its Pods\\."));
  }

  private Resource deployment(String namespace, String spec) {
    return Values.resource(
        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: d, namespace: %s}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: '%s', resources: {%s}}]}}, %s}}"
            .formatted(
                namespace,
                pick(
                    List.of(
                        "registry.example/a:1",
                        "registry.example/a:2",
                        "registry.example/a",
                        "other.example/a:1")),
                pick(List.of("", "limits: {cpu: 0.5}", "limits: {cpu: 3}", "limits: {cpu: 1}")),
                spec));
  }

  @Test
  void policiesGetTheServersVerdictAndAreNamed() {
    var namespaces =
        List.of(
            namespace("guarded: a, env: prod"),
            namespace("guarded: b, env: test"),
            namespace("guarded: c"),
            namespace(""));
    var stored = new ArrayList<Resource>();
    for (int i = 0; i < namespaces.size(); i++) {
      var map =
          "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: %s, labels: {%s}}, data: {%s}}";
      stored.add(
          admin.get(
              admin.create(map.formatted("kept", namespaces.get(i), "", "owner: ops, size: '1'"))));
      if (i < 2) {
        admin.create(
            map.formatted("limits", namespaces.get(i), "limits: 'yes'", "most: '" + (i + 2) + "'"));
      }
    }
    policy(
        "replicas",
        DEPLOYMENTS,
        "paramKind: {apiVersion: v1, kind: ConfigMap}, validations: [{expression: 'object.spec.replicas <= int(params.data.most)', messageExpression: \"'at most ' + params.data.most\"}]",
        "paramRef: {name: limits, parameterNotFoundAction: Allow}");
    policy(
        "images",
        DEPLOYMENTS,
        "variables: [{name: all, expression: object.spec.template.spec.containers}, {name: own, expression: \"variables.all.filter(c, c.image.startsWith('registry.example/'))\"}],"
            + " validations: [{expression: size(variables.own) == size(variables.all)}, {expression: \"variables.all.all(c, c.imagePullPolicy != 'Always' && c.resources.?limits.?cpu.orValue('500m') in ['500m', '1'])\"}]",
        "matchResources: {namespaceSelector: {matchLabels: {env: prod}}}");
    policy(
        "owner",
        CONFIG_MAPS,
        "matchConditions: [{name: update, expression: \"request.operation == 'UPDATE'\"}], validations: [{expression: object.data.owner == oldObject.data.owner, message: The owner stays.}]",
        "");
    policy(
        "lenient",
        CONFIG_MAPS,
        "failurePolicy: Ignore, validations: [{expression: 'int(object.data.size) < 5'}]",
        "matchResources: {objectSelector: {matchExpressions: [{key: free, operator: DoesNotExist}]}}");
    policy(
        "needs-params",
        CONFIG_MAPS,
        "paramKind: {apiVersion: v1, kind: ConfigMap}, validations: [{expression: \"params.data.most != '3' || namespaceObject.metadata.labels.env == object.metadata.labels.strict\"}]",
        "paramRef: {selector: {matchLabels: {limits: 'yes'}}, parameterNotFoundAction: Deny}, matchResources: {objectSelector: {matchExpressions: [{key: strict, operator: Exists}]},"
            + " excludeResourceRules: [{apiGroups: [''], apiVersions: [v1], operations: ['*'], resources: [configmaps], resourceNames: [exempt]}]}");
    policy(
        "advice",
        CONFIG_MAPS,
        "validations: [{expression: 'has(object.metadata.labels)', message: Labels help}]",
        "validationActions: [Warn]");
    policy(
        "who",
        DEPLOYMENTS,
        "validations: [{expression: \"authorizer.group('apps').resource('deployments').check('delete').allowed()\"}, {expression: \"request.userInfo.username != ''\"}]",
        "");
    policy(
        "last",
        CONFIG_MAPS,
        "validations: [{expression: \"object.metadata.name != 'probe'\"}]",
        "");
    // The server takes up all that it has seen of policies at once, and starts to read parameters
    // then.
    var probe =
        Values.resource(
            "{apiVersion: v1, kind: ConfigMap, metadata: {name: probe, namespace: %s}}"
                .formatted(namespaces.getFirst()));
    eventually(() -> assertThat(send(probe, false).body()).contains("'last'"));
    eventually(
        () ->
            assertThat(send(deployment(namespaces.get(1), "replicas: 9"), false).body())
                .contains("at most 3"));

    var catalog = catalog("admin");
    var admission = new ClusterAdmission(catalog);
    for (int i = 0; i < 200; i++) {
      compare(
          catalog,
          admission,
          deployment(
              pick(namespaces), pick(List.of("", "replicas: 0", "replicas: 3", "replicas: 4"))),
          Optional.empty());
      var old = pick(stored);
      boolean isUpdate = random.nextBoolean();
      var map =
          Values.resource(
              "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: %s, labels: {%s}}, data: {%s}}"
                  .formatted(
                      isUpdate ? "kept" : pick(List.of("new", "exempt")),
                      old.namespace(),
                      pick(List.of("", "free: 'yes'", "strict: test", "strict: other")),
                      pick(
                          List.of(
                              "",
                              "owner: ops",
                              "owner: dev",
                              "owner: ops, size: '7'",
                              "owner: ops, size: many"))));
      compare(catalog, admission, map, Optional.of(old).filter(_ -> isUpdate));
    }
    assertAgreed();

    assertThat(
            check(
                catalog, admission, deployment(namespaces.get(1), "replicas: 9"), Optional.empty()))
        .extracting(problem -> problem.severity() + " " + problem.path() + " " + problem.message())
        .containsExactlyInAnyOrder(
            "ERROR spec.replicas The policy replicas says: at most 3.",
            "WARNING  The policy who can't be evaluated here, so it is unchecked: it asks the authorizer.",
            "WARNING  The policy who can't be evaluated here, so it is unchecked: it reads who makes the request.");
    assertThat(check(catalog, admission, probe, Optional.empty()))
        .filteredOn(problem -> !problem.isError())
        .extracting(Problem::message)
        .containsExactly("The policy advice says: Labels help.");

    var blind = catalog(server.newUser());
    var unread = new ClusterAdmission(blind);
    assertThat(check(blind, unread, deployment(namespaces.get(1), "replicas: 9"), Optional.empty()))
        .isEmpty();
    assertThat(unread.unread())
        .hasSize(2)
        .anyMatch(note -> note.startsWith("The admission policies could not be read"));

    try (var app =
        new App(
            folder,
            "--kubeconfig",
            Kubeconfigs.write(folder, server.url(), server.token("admin")).toString(),
            "-n",
            namespaces.getFirst(),
            "configmap/kept")) {
      app.click("YAML")
          .sees("Checked in full")
          .overtype("owner: ops", "owner: dev")
          .sees("The policy owner says: The owner stays.");
    }
  }

  @Test
  void aPolicyReadsWhatTheServerAddsAndIsUncheckedWhereOnlyTheServerKnowsIt() {
    var namespace = namespace("guarded: a");
    var any = "{apiGroups: ['*'], apiVersions: [v1], operations: [CREATE], resources: [%s]}";
    policy(
        "team",
        any.formatted("jobs, replicationcontrollers"),
        "validations: [{expression: \"object.metadata.?labels.team.hasValue() && object.metadata.generation == 1\"}]",
        "");
    policy(
        "bare",
        any.formatted("jobs"),
        "validations: [{expression: \"!('job-name' in object.metadata.labels) || object.metadata.name.startsWith('bare-')\"}]",
        "matchResources: {objectSelector: {matchLabels: {team: ops}}}");
    policy(
        "ranges",
        any.formatted("limitranges"),
        "validations: [{expression: 'object.spec.limits.all(l, has(l.defaultRequest))'}, {expression: \"object.metadata.name == 'most'\"}]",
        "");
    policy(
        "ports",
        any.formatted("services"),
        "validations: [{expression: 'object.spec.ports.all(p, p.nodePort < 20000)'}]",
        "");
    var head = "{apiVersion: %s, metadata: {namespace: " + namespace + ", %s}, spec: {%s}}";
    var service =
        Values.resource(
            head.formatted(
                "v1, kind: Service", "name: web", "type: NodePort, ports: [{port: 80}]"));
    eventually(() -> assertThat(send(service, false).body()).contains("'ports'"));
    var catalog = catalog("admin");
    var admission = new ClusterAdmission(catalog);

    for (var kind : List.of("batch/v1, kind: Job", "v1, kind: ReplicationController")) {
      for (var metadata :
          List.of(
              "name: a",
              "generateName: bare-",
              "name: a, labels: {team: ops}",
              "name: a, labels: {app: web}")) {
        for (var labels : List.of("team: ops", "app: web")) {
          var template =
              "template: {metadata: {labels: {%s}}, spec: {restartPolicy: %s, containers: [{name: c, image: i}]}}"
                  .formatted(labels, kind.endsWith("Job") ? "Never" : "Always");
          compare(
              catalog,
              admission,
              Values.resource(head.formatted(kind, metadata, template)),
              Optional.empty());
        }
      }
    }

    assertThat(disagreements).isEmpty();
    assertThat(tally).containsEntry(true, 7).containsEntry(false, 9);
    assertThat(check(catalog, admission, service, Optional.empty()))
        .extracting(Problem::message)
        .containsExactly(
            "The policy ports can't be evaluated here, so it is unchecked: it reads nodePort, where the server may fill in values.");
    var range =
        Values.resource(
            head.formatted(
                "v1, kind: LimitRange",
                "name: most",
                "limits: [{type: Container, max: {cpu: 1}}]"));
    assertThat(send(range, false).status()).isEqualTo(201);
    assertThat(check(catalog, admission, range, Optional.empty()))
        .singleElement()
        .matches(problem -> !problem.isError() && problem.message().contains("it reads spec"));
  }

  @Test
  void aKeyThatAMapLacksIsNamed() {
    var scope =
        new PolicyScope(
            Map.of("object", () -> Values.yaml("{labels: {a: b}}")),
            Map.of(),
            Set.of(),
            Budget.forOneObject());

    assertThat(scope.evaluate("object.labels['team'] == 'a'"))
        .isEqualTo(new Evaluation.Failed("there is no key \"team\""));
  }

  @Test
  void aNamespaceThatDoesNotExistIsAWarningUnlessTheFilesMakeIt() {
    var admission = new ClusterAdmission(catalog("admin"));
    var object = deployment(Admin.unique("absent"), "replicas: 1");
    var schema =
        BundledSchemas.find(
                object.apiVersion(), object.kind(), catalog("admin").plane().serverVersion())
            .orElseThrow();

    assertThat(admission.checkWithNamespace(schema, object, Optional.empty()))
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("does not exist"));
    admission.expect(
        Values.resource(
            "{apiVersion: v1, kind: Namespace, metadata: {name: %s}}"
                .formatted(object.namespace())));
    assertThat(admission.checkWithNamespace(schema, object, Optional.empty())).isEmpty();
  }
}
