/** Takes snapshots of planes, and compares them. */
@NullMarked
package planescope.snapshot;

import org.jspecify.annotations.NullMarked;
