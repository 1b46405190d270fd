package planescope.workbench;

import java.nio.file.Path;
import java.util.Optional;
import planescope.apply.Kustomize;
import planescope.edit.store.FileDrafts;
import planescope.plane.PlanePath;

/**
 * What editing the user's own files takes.
 *
 * @param start what the command line asked to open
 * @param startPlane the plane that it named for those files
 */
public record FileSetup(
    FileDrafts drafts, Kustomize kustomize, Optional<Path> start, Optional<PlanePath> startPlane) {}
