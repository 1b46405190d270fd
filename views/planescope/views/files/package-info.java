/** The page for files: their tree, their editors and their drift. */
@NullMarked
package planescope.views.files;

import org.jspecify.annotations.NullMarked;
