/** Controls and threading helpers that every feature uses. */
@NullMarked
package planescope.views.common;

import org.jspecify.annotations.NullMarked;
