seedcore::grid_exports!(crate::Sudoku);
