/** Draws what inspectors and boards say, and carries out their buttons. */
@NullMarked
package planescope.views.insight;

import org.jspecify.annotations.NullMarked;
