package planescope.admission;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.schema.BundledSchemas;
import planescope.schema.KindSchema;
import planescope.validation.Admission;
import planescope.validation.KcpAdmission;
import planescope.validation.cel.Budget;

/** One plane's own policies. Each part is read when it is first needed, and then kept. */
public final class ClusterAdmission implements Admission, BoundPolicy.Reads {
  private static final String GROUP = "admissionregistration.k8s.io";
  private static final KindId POLICIES = new KindId(GROUP, "validatingadmissionpolicies");
  private static final KindId BINDINGS = new KindId(GROUP, "validatingadmissionpolicybindings");

  private final Catalog catalog;
  private final Map<String, Optional<List<BoundPolicy>>> policies = new ConcurrentHashMap<>();
  private final Map<String, Optional<Resource>> namespaces = new ConcurrentHashMap<>();
  private final Map<List<Object>, Optional<List<Resource>>> params = new ConcurrentHashMap<>();
  private final Map<String, Resource> expected = new ConcurrentHashMap<>();
  private final Map<String, Boolean> absent = new ConcurrentHashMap<>();
  private final Set<String> unread = ConcurrentHashMap.newKeySet();

  public ClusterAdmission(Catalog catalog) {
    this.catalog = catalog;
  }

  /** A Namespace that is about to be made, for as long as the plane does not have it. */
  public void expect(Resource namespace) {
    var json = namespace.copy();
    Json.child(Json.child(json, "metadata"), "labels")
        .put("kubernetes.io/metadata.name", namespace.name());
    expected.put(namespace.name(), new Resource(json));
  }

  /** What was needed and could not be read, each as a sentence. */
  public List<String> unread() {
    return unread.stream().sorted().toList();
  }

  @Override
  public List<Problem> check(KindSchema kind, Resource object, Optional<Resource> stored) {
    var own = catalog.plane().defaultNamespace();
    var request = Request.of(kind, object, stored, own.isEmpty() ? "default" : own);
    var problems =
        new ArrayList<>(
            new RoleCheck(this::servedKinds, catalog.plane().origin().isServer())
                .check(kind, object, stored));
    problems.addAll(
        new KcpAdmission(
                () ->
                    catalog.all().kinds().stream()
                        .anyMatch(served -> served.id().group().endsWith(".kcp.io")))
            .check(kind, object, stored));
    if (PodSecurity.covers(request)) {
      namespace(request.namespace())
          .ifPresent(
              found ->
                  problems.addAll(
                      PodSecurity.check(
                          request, found, kind.root().keyword("x-server-minor").asInt(0))));
    }
    // The server exempts these two, so that a bad policy can be taken back.
    if (!Set.of(POLICIES, BINDINGS).contains(kind.type().id())) {
      var budget = Budget.forOneObject();
      var versions =
          catalog
              .known()
              .flatMap(kinds -> kinds.find(kind.type().id()))
              .map(Kind::versions)
              .orElse(List.of());
      for (var policy : policies()) {
        try {
          problems.addAll(policy.check(request, versions, this, budget));
        } catch (PlaneException e) {
          e.rethrowIfCancelled();
          problems.add(policy.unchecked("its parameters could not be read"));
        }
      }
    }
    return problems.stream().distinct().toList();
  }

  /** As {@link #check}, and warns of a namespace that neither the server nor the files have. */
  public List<Problem> checkWithNamespace(
      KindSchema kind, Resource object, Optional<Resource> stored) {
    var problems = new ArrayList<>(check(kind, object, stored));
    var name = object.namespace();
    if (kind.type().namespaced()
        && !name.isEmpty()
        && !expected.containsKey(name)
        && catalog.plane().origin().isServer()
        && absent.computeIfAbsent(name, this::lacksNamespace)) {
      problems.add(
          Problem.warning(
              FieldPath.ROOT.field("metadata").field("namespace"),
              "The namespace " + name + " does not exist in " + catalog.plane().path() + "."));
    }
    return problems;
  }

  private boolean lacksNamespace(String name) {
    try {
      return catalog.served(KindId.NAMESPACES).isPresent()
          && catalog.object(KindId.NAMESPACES, new ObjectName("", name)).isEmpty();
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return false;
    }
  }

  private List<Kind> servedKinds() {
    if (!catalog.plane().origin().isServer()) {
      return BundledSchemas.kinds();
    }
    // With a group unread, nothing is known to be unserved.
    return catalog
        .known()
        .filter(kinds -> kinds.gaps().isEmpty() && kinds.pending().isEmpty())
        .map(Discovery::kinds)
        .orElse(List.of());
  }

  private List<BoundPolicy> policies() {
    return once(
            policies,
            "",
            "The admission policies could not be read, so they are unchecked.",
            () -> {
              var bindings = catalog.objects(BINDINGS);
              var byName = new HashMap<String, Resource>();
              (bindings.isEmpty() ? List.<Resource>of() : catalog.objects(POLICIES))
                  .forEach(policy -> byName.put(policy.name(), policy));
              return Optional.of(
                  bindings.stream()
                      .flatMap(
                          binding ->
                              Stream.ofNullable(byName.get(binding.text("spec", "policyName")))
                                  .map(policy -> new BoundPolicy(policy, binding)))
                      .toList());
            })
        .orElse(List.of());
  }

  @Override
  public Optional<Resource> namespace(String name) {
    return once(
            namespaces,
            name,
            "The namespace " + name + " could not be read, so its Pod Security level is unchecked.",
            () -> catalog.object(KindId.NAMESPACES, new ObjectName("", name)))
        .or(() -> Optional.ofNullable(expected.get(name)));
  }

  @Override
  public Optional<Kind> kind(ApiVersion version, String name) {
    return catalog
        .served(version.group(), name)
        .filter(kind -> kind.versions().contains(version.version()));
  }

  @Override
  public Optional<List<Resource>> objects(ResourceType type, String namespace) {
    return once(
        params,
        List.of(type, namespace),
        "A policy's " + type.id().plural() + " could not be read.",
        () ->
            Optional.of(
                catalog
                    .plane()
                    .listAll(Query.of(type, Query.Form.OBJECTS).inNamespace(namespace))));
  }

  /** Not computeIfAbsent, which would hold a lock during a request. */
  private <K, V> Optional<V> once(
      Map<K, Optional<V>> known, K key, String ifUnread, Supplier<Optional<V>> read) {
    if (!known.containsKey(key)) {
      try {
        known.put(key, read.get());
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        unread.add(ifUnread);
        known.put(key, Optional.empty());
      }
    }
    return requireNonNull(known.get(key));
  }
}
