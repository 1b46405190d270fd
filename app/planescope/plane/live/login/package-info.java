/** Gets credentials and keeps them fresh, in memory only. */
@NullMarked
package planescope.plane.live.login;

import org.jspecify.annotations.NullMarked;
