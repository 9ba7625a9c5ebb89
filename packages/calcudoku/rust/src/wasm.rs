seedcore::grid_exports!(crate::Calcudoku, crate::EDITIONS);
