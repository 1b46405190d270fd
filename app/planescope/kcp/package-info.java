/** kcp's workspaces and mounts. */
@NullMarked
package planescope.kcp;

import org.jspecify.annotations.NullMarked;
