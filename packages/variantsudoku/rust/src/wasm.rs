seedcore::grid_exports!(crate::VariantSudoku, crate::EDITIONS);
