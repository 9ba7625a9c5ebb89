seedcore::grid_exports!(crate::Kakuro, crate::EDITIONS);
