/** The history of an object, and comparing two objects. */
@NullMarked
package planescope.views.changes;

import org.jspecify.annotations.NullMarked;
