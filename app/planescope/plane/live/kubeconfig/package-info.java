/** Reads kubeconfig files by kubectl's rules. Nothing here writes one. */
@NullMarked
package planescope.plane.live.kubeconfig;

import org.jspecify.annotations.NullMarked;
