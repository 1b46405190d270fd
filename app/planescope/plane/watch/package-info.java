/** Keeps a listener equal to the server, by list and watch. */
@NullMarked
package planescope.plane.watch;

import org.jspecify.annotations.NullMarked;
