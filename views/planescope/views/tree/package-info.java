/** The tree of planes. */
@NullMarked
package planescope.views.tree;

import org.jspecify.annotations.NullMarked;
