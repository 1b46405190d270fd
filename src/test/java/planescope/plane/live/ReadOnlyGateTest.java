package planescope.plane.live;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.plane.DeleteOptions;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.Write;
import planescope.testing.ApiServer;
import planescope.testing.Failures;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;

class ReadOnlyGateTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/api/v1/namespaces/a/pods/b/exec?command=ls",
        "/api/v1/namespaces/a/pods/b/attach",
        "/api/v1/namespaces/a/pods/b/portforward",
        "/api/v1/namespaces/a/services/b:80/proxy/reset",
        "/api/v1/nodes/a/proxy/",
        "/api/v1/proxy/nodes/a",
        "/api/v1/namespaces/a/pods/b/%65xec",
        "/api/v1//namespaces/a/pods/b%2Fexec",
        "/api/v1/namespaces/a/pods/b/log/../exec",
        "/clusters/root:a/api/v1/namespaces/a/pods/b/exec",
        "/apis/spaces.upbound.io/v1beta1/namespaces/g/controlplanes/c/k8s/api/v1/namespaces/a/pods/b/exec",
        "/clusters/root/apis/tenancy.kcp.io/v1alpha1/workspaces/~",
        "/apis/tenancy.kcp.io/v1alpha1/workspaces/%7E"
      })
  void refusesGetsThatAct(String path) {
    Failures.assertFails(() -> ReadOnlyGate.check(Call.get(path)), PlaneException.Reason.READ_ONLY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/api/v1/namespaces/exec/pods/proxy",
        "/api/v1/namespaces/proxy",
        "/api/v1/namespaces/api/configmaps/attach",
        "/api/v1/namespaces/a/pods/b/log",
        "/api/v1/pods?watch=true&labelSelector=a/b/exec",
        "/apis/tenancy.kcp.io/v1alpha1/workspaces/home"
      })
  void allowsReadsOfThingsWithSuchNames(String path) {
    org.assertj.core.api.Assertions.assertThatCode(() -> ReadOnlyGate.check(Call.get(path)))
        .doesNotThrowAnyException();
  }

  @Test
  void letsOnlyReadsReachTheServerEvenIfAWriterIsMadeByHand(@TempDir Path folder) {
    var server = ApiServer.shared();
    var user = server.newUser();
    server.admin().grant(user, "", "*", "*", "get, list, watch, create, update, delete");
    var stored =
        server
            .admin()
            .get(server.admin().create(Kinds.widget(server.admin().newNamespace(), "one", "{}")));
    try (var sources = new Sources()) {
      var plane =
          (LivePlane)
              sources
                  .of(
                      List.of(Kubeconfigs.write(folder, server.url(), server.token(user))),
                      Map.of(),
                      true)
                  .open("test");
      assertThat(plane.writer()).isEmpty();
      assertThat(
              plane
                  .child(new PlanePath.Step(PlanePath.Role.WORKSPACE, "", "a"), path -> path)
                  .writer())
          .isEmpty();
      var smuggled = new LiveWriter(plane.connection(), new ApiRoot(""), plane.route());
      for (var write :
          List.of(
              new Write.Create(Kinds.WIDGETS, stored),
              new Write.Replace(Kinds.WIDGETS, stored),
              new Write.Delete(Kinds.WIDGETS, stored, DeleteOptions.USUAL))) {
        Stream.of(true, false)
            .forEach(
                dryRun ->
                    Failures.assertFails(
                        () -> smuggled.send(write, dryRun), PlaneException.Reason.READ_ONLY));
      }
      Kinds.probe(plane);
      eventually(() -> assertThat(server.auditedVerbs(user)).containsOnly("get"));
    }
  }
}
