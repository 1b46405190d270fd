/** HTTP through fabric8, with the TLS and proxy settings that it would get wrong supplied here. */
@NullMarked
package planescope.plane.live.net;

import org.jspecify.annotations.NullMarked;
