/** The places that a tab can show. */
@NullMarked
package planescope.nav;

import org.jspecify.annotations.NullMarked;
