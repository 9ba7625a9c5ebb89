seedcore::grid_exports!(crate::Trigon);
