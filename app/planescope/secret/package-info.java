/** The one definition of what is secret, and the mask that hides it. */
@NullMarked
package planescope.secret;

import org.jspecify.annotations.NullMarked;
