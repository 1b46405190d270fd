/** One object beside its table: an overview, and its YAML. */
@NullMarked
package planescope.views.object;

import org.jspecify.annotations.NullMarked;
