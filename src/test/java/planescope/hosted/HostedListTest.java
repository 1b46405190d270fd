package planescope.hosted;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.cli.Wiring;
import planescope.pause.Pauses;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.testing.Panels;
import planescope.testing.Values;

class HostedListTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      hypershift.openshift.io/v1beta1 ; HostedCluster ; {} ; {controlPlaneEndpoint: {host: a.example, port: 443}, version: {history: [{state: Partial, version: 4.21.0}, {state: Completed, version: 4.20.1}]}, conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True'}]} ; Progressing | Running | 4.20.1 | a.example:443
      hypershift.openshift.io/v1beta1 ; HostedCluster ; {} ; {version: {history: [{state: Completed, version: 4.20.1}]}, conditions: [{type: Available, status: 'False'}, {type: ReconciliationActive, status: 'True'}]} ; Unavailable | Running
      hypershift.openshift.io/v1beta1 ; HostedCluster ; {} ; {conditions: [{type: ReconciliationActive, status: 'True'}]} ; Pending (stuck) | Running
      kamaji.clastix.io/v1alpha1 ; TenantControlPlane ; {} ; {controlPlaneEndpoint: '192.0.2.1:6443', kubernetesResources: {version: {status: Ready, version: v1.34.1}}} ; Ready | Running | v1.34.1 | 192.0.2.1:6443
      kamaji.clastix.io/v1alpha1 ; TenantControlPlane ; {} ; {kubernetesResources: {version: {status: WriteLimited}}} ; Writes limited
      kamaji.clastix.io/v1alpha1 ; TenantControlPlane ; {} ; {kubernetesResources: {version: {status: NotReady}}} ; Not ready
      core.gardener.cloud/v1beta1 ; Shoot ; {kubernetes: {version: 1.33.4}} ; {advertisedAddresses: [{url: 'https://a.example'}], lastOperation: {type: Reconcile, state: Succeeded}, conditions: [{type: APIServerAvailable, status: 'True'}, {type: EveryNodeReady, status: 'False'}]} ; Unhealthy | Running | 1.33.4 | https://a.example
      core.gardener.cloud/v1beta1 ; Shoot ; {} ; {lastOperation: {type: Reconcile, state: Error}, conditions: [{type: APIServerAvailable, status: 'True'}]} ; Reconcile failed
      core.gardener.cloud/v1beta1 ; Shoot ; {hibernation: {enabled: true}} ; {hibernated: true, conditions: [{type: APIServerAvailable, status: 'True'}]} ; Hibernated | Hibernated
      k0smotron.io/v1beta2 ; Cluster ; {version: v1.34.1-k0s.0, externalAddress: a.example, service: {apiPort: 30443}} ; {conditions: [{type: Available, status: 'True'}, {type: ControlPlaneFunctional, status: 'False'}]} ; Unhealthy |  | v1.34.1-k0s.0 | a.example:30443
      k0smotron.io/v1beta1 ; Cluster ; {} ; {ready: true} ; Ready
      apps/v1 ; StatefulSet ; {replicas: 1} ; {replicas: 1, readyReplicas: 1, updatedReplicas: 1} ; Ready |  | vcluster-0.30.0 | one.fleet.svc
      cluster.karmada.io/v1alpha1 ; Cluster ; {apiEndpoint: 'https://a.example'} ; {kubernetesVersion: v1.34.0, conditions: [{type: Ready, status: 'False', reason: ClusterNotReachable}]} ; Not ready |  | v1.34.0 | https://a.example
      """)
  void eachProjectsControlPlaneHasItsHealthPauseVersionAndEndpoint(
      String apiVersion, String kind, String spec, String status, String row) {
    Values.write(
        folder.resolve("objects.yaml"),
        """
        {apiVersion: %s, kind: %s, metadata: {name: one, namespace: fleet, creationTimestamp: '2020-01-01T00:00:00Z', labels: {app: vcluster, release: one, chart: vcluster-0.30.0}}, spec: %s, status: %s}
        ---
        {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: database, namespace: fleet, labels: {app: database}}}
        """
            .formatted(apiVersion, kind, spec, status));
    try (var source = StoredSource.folder(folder)) {
      var planes = Wiring.planes(source);

      var text =
          Panels.text(
              new HostedPanels(new Pauses(), Wiring.judge(planes))
                  .read(planes.open(PlanePath.of(source.contents().current()))));

      assertThat(text).contains("one (fleet) | " + row).doesNotContain("database");
    }
  }
}
