seedcore::grid_exports!(crate::Sudoku, crate::EDITIONS);
